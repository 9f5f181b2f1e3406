import { mean, outputCount, type RelativeTo, type Target } from "@foldfarm/core";

// A percentage error is close to an absolute error between logarithms, so for `mape` and `smape` a learner gets
// asinh(value / unit). Beyond a few units that is the logarithm plus a constant, and it also takes 0 and negatives.

/** The share of a target's values, zeros apart, that are smaller than its unit. */
const BELOW_UNIT = 0.02;

export interface Compression {
  readonly relativeTo: RelativeTo;
  /** For each target, a small value of its own, so that the result does not depend on how it is measured. */
  readonly units: readonly number[];
}

export function fitCompression(relativeTo: RelativeTo, { task, values }: Target): Compression {
  const width = outputCount(task);
  const units = Array.from({ length: width }, (_, output) => {
    const sizes = values.filter((value, at) => at % width === output && value !== 0).map(Math.abs);
    return sizes.sort().at(Math.floor(BELOW_UNIT * sizes.length)) ?? 1;
  });
  return { relativeTo, units };
}

/**
 * `mape` punishes a miss on a small value most, so such rows count for more. The exact weight, 1 / value, would
 * leave a wide-ranging target with only a few rows that matter. So this uses its square root, and the blend's
 * `factor` rule makes up the rest.
 */
export function compress({ relativeTo, units }: Compression, target: Target): Target {
  const width = units.length;
  const values = target.values.map((value, at) => Math.asinh(value / units[at % width]));
  if (relativeTo === "both") return { ...target, values };
  const weights = new Float64Array(values.length / width).map((_, row) => {
    const logSize = mean(values.subarray(row * width, (row + 1) * width).map(Math.abs));
    return (target.weights?.[row] ?? 1) * Math.exp(-logSize / 2);
  });
  return { ...target, values, weights };
}

export function expand({ units }: Compression, values: Float64Array): Float64Array {
  return values.map((value, at) => Math.sinh(value) * units[at % units.length]);
}
