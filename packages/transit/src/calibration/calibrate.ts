import { unreadable } from "@foldfarm/data";
import {
  AIRS_CHANNELS,
  SENSORS,
  SHORTEST_COLUMN,
  type Instrument,
  type ObservationFiles,
  type Readout,
  type Sensor,
} from "../instrument.ts";
import { readDetector, type Detector } from "./detector.ts";
import { withGridFile } from "./grid-file.ts";

/** This many bins divide both sensors' full-size series evenly, at two minutes a bin. */
const MOST_BINS = 225;

/** A flux for each bin of time, in electrons per pair of frames. */
export type LightCurve = Float64Array;

/** Adds one pixel's calibrated series to a light curve, and returns the sum of what it added. */
function addPixel(
  curve: LightCurve,
  counts: Float64Array,
  pixel: number,
  { dark, flat, linearity }: Detector,
  { gain, offset, integrationTimes }: Readout,
): number {
  // The constant term is the same in both frames of a pair, so it cancels.
  const [c1, c2, c3, c4, c5] = [1, 2, 3, 4, 5].map((power) => linearity[power * dark.length + pixel]);
  const darkCharge = dark[pixel] * (integrationTimes[1] - integrationTimes[0]);
  const perCount = 1 / gain;
  const pairs = counts.length / 2;
  let added = 0;
  for (let bin = 0, start = 0; bin < curve.length; bin++) {
    const end = Math.floor(((bin + 1) * pairs) / curve.length);
    let sum = 0;
    for (let pair = start; pair < end; pair++) {
      const x = counts[2 * pair] * perCount + offset;
      const y = counts[2 * pair + 1] * perCount + offset;
      sum +=
        y * (c1 + y * (c2 + y * (c3 + y * (c4 + y * c5)))) -
        x * (c1 + x * (c2 + x * (c3 + x * (c4 + x * c5))));
    }
    const flux = (sum / (end - start) - darkCharge) / flat[pixel];
    curve[bin] += flux;
    added += flux;
    start = end;
  }
  return added;
}

async function calibrateSensor(
  files: ObservationFiles,
  sensor: Sensor,
  readout: Readout,
  bins: number,
): Promise<LightCurve[]> {
  const detector = await readDetector(files, sensor);
  const file = files[`${sensor}/signal`];
  const pixels = detector.usable.length;
  const curves = Array.from({ length: sensor === "FGS1" ? 1 : AIRS_CHANNELS }, () => new Float64Array(bins));
  return withGridFile(file, (grid) => {
    if (grid.rows !== readout.frames || grid.columns !== pixels) {
      throw unreadable(
        file,
        `it has ${grid.rows} frames of ${grid.columns} pixels, where the axis file and the dark frame give ` +
          `${readout.frames} of ${pixels}. Copy it again, with one frame a row.`,
      );
    }
    for (let pixel = 0; pixel < pixels; pixel++) {
      const channel = sensor === "FGS1" ? 0 : SHORTEST_COLUMN - (pixel % detector.columns);
      if (channel < 0 || channel >= curves.length || !detector.usable[pixel]) continue;
      if (!Number.isFinite(addPixel(curves[channel], grid.read(pixel), pixel, detector, readout))) {
        throw unreadable(file, `pixel ${pixel} has counts that are not numbers. Copy it again.`);
      }
    }
    return curves;
  });
}

/**
 * Turns detector frames into a light curve for each channel, FGS1 first. All curves have the same time bins.
 * Parquet stores each pixel's series together, so only one pixel's series is in memory at a time.
 */
export async function calibrate(files: ObservationFiles, { readouts }: Instrument): Promise<LightCurve[]> {
  const bins = Math.min(MOST_BINS, ...SENSORS.map((sensor) => readouts[sensor].frames / 2));
  return [
    ...(await calibrateSensor(files, "FGS1", readouts.FGS1, bins)),
    ...(await calibrateSensor(files, "AIRS-CH0", readouts["AIRS-CH0"], bins)),
  ];
}
