import { unreadable, type DataFile } from "@foldfarm/data";
import { mean, median } from "d3-array";
import { AIRS_COLUMNS, type ObservationFiles, type Sensor } from "../instrument.ts";
import { withGridFile } from "./grid-file.ts";

const LINEARITY_TERMS = 6;
const HOT_SIGMAS = 5;
const MOST_CLIPS = 5;

interface Frame {
  readonly rows: number;
  readonly columns: number;
  /** In row-major order. */
  readonly values: Float64Array;
}

/** A sensor's calibration frames, each in row-major order. */
export interface Detector {
  readonly columns: number;
  readonly dark: Float64Array;
  readonly flat: Float64Array;
  /** The linearity polynomial's coefficients: one frame for each power, lowest first. */
  readonly linearity: Float64Array;
  /** 0 for a pixel that is dead or hot, or that lacks a calibration value. */
  readonly usable: Uint8Array;
}

function readFrame(file: DataFile, shape: { rows?: number; columns?: number }): Promise<Frame> {
  return withGridFile(file, (grid) => {
    const { rows = grid.rows, columns = grid.columns } = shape;
    if (grid.rows !== rows || grid.columns !== columns) {
      throw unreadable(
        file,
        `it has ${grid.rows} × ${grid.columns} values, where the sensor needs ${rows} × ${columns}. Copy it again.`,
      );
    }
    const values = new Float64Array(rows * columns);
    for (let column = 0; column < columns; column++) {
      grid.read(column).forEach((value, row) => (values[row * columns + column] = value));
    }
    if (!values.some(Number.isFinite)) throw unreadable(file, "it holds no numbers. Copy it again.");
    return { rows, columns, values };
  });
}

/**
 * The range of dark currents that remains after repeated sigma clipping. A pixel outside it counts as hot.
 */
function ordinaryRange(dark: Float64Array): [number, number] {
  let kept = dark.filter(Number.isFinite);
  let range: [number, number] = [-Infinity, Infinity];
  for (let clip = 0; clip < MOST_CLIPS; clip++) {
    const [centre, average] = [median(kept)!, mean(kept)!];
    const reach = HOT_SIGMAS * Math.sqrt(mean(kept, (value) => (value - average) ** 2)!);
    range = [Math.max(range[0], centre - reach), Math.min(range[1], centre + reach)];
    kept = kept.filter((value) => value >= range[0] && value <= range[1]);
  }
  return range;
}

export async function readDetector(files: ObservationFiles, sensor: Sensor): Promise<Detector> {
  const width = sensor === "AIRS-CH0" ? AIRS_COLUMNS : undefined;
  const { rows, columns, values: dark } = await readFrame(files[`${sensor}/dark`], { columns: width });
  const { values: dead } = await readFrame(files[`${sensor}/dead`], { rows, columns });
  const { values: flat } = await readFrame(files[`${sensor}/flat`], { rows, columns });
  const { values: linearity } = await readFrame(files[`${sensor}/linear_corr`], {
    rows: LINEARITY_TERMS * rows,
    columns,
  });

  const [low, high] = ordinaryRange(dark);
  const usable = Uint8Array.from(dark, (current, pixel) =>
    Number(dead[pixel] === 0 && current >= low && current <= high && flat[pixel] > 0),
  );
  linearity.forEach((term, at) => {
    if (!Number.isFinite(term)) usable[at % usable.length] = 0;
  });
  if (!usable.includes(1)) {
    throw unreadable(
      files[`${sensor}/dead`],
      "it and the other calibration frames leave no usable pixel. Copy them again.",
    );
  }
  return { columns, dark, flat, linearity, usable };
}
