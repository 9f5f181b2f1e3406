import { dot } from "@foldfarm/core";
import { deviation, mean, range } from "d3-array";
import { baselineBasis } from "../phases/dip.ts";
import type { Transit } from "../phases/find-transit.ts";
import { templateOf } from "../phases/shape.ts";
import { depthOf } from "./depths.ts";

const BANDS = 6;

export type Features = Record<string, number>;

export function transitFeatures({ shape, dip, contacts }: Transit, logFlux: Float64Array): Features {
  const bins = logFlux.length;
  const template = templateOf(shape, bins);
  const drift = logFlux.map((value, bin) => value + dip.size * template[bin]);
  const [level, slope, bend, twist] = baselineBasis(bins).map(
    (vector) => dot(drift, vector) / Math.sqrt(bins),
  );
  const duration = shape.exit - shape.entry;
  const depth = depthOf(dip.size);
  return {
    white_depth: depth,
    white_sigma: dip.sigma,
    white_scatter: dip.scatter,
    white_log_flux: level,
    first_contact: contacts[0],
    second_contact: contacts[1],
    third_contact: contacts[2],
    fourth_contact: contacts[3],
    duration,
    crossing_share: shape.crossing / duration,
    // This is 1 − b² for a small planet that passes b stellar radii from the centre.
    centrality: (Math.sqrt(Math.abs(depth)) * duration) / shape.crossing,
    limb: shape.limb,
    drift_slope: slope,
    drift_bend: bend,
    drift_twist: twist,
  };
}

/**
 * A spectrum's mean and standard deviation, and the difference from that mean in each of `BANDS` equal bands.
 */
export function spectrumFeatures(name: string, depths: Float64Array): Features {
  const level = mean(depths)!;
  const width = depths.length / BANDS;
  const bands = range(BANDS).map((band): [string, number] => [
    `${name}_band${band + 1}`,
    mean(depths.subarray(band * width, (band + 1) * width))! - level,
  ]);
  return { [`${name}_mean`]: level, [`${name}_deviation`]: deviation(depths)!, ...Object.fromEntries(bands) };
}
