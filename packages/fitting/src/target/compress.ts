import { mean, outputCount, type RelativeTo, type Target } from "@foldfarm/core";
import type { TargetTransform } from "./transform.ts";

/** A target's unit is chosen so that this share of its non-zero values are smaller. */
const BELOW_UNIT = 0.02;

interface Compression {
  readonly relativeTo: RelativeTo;
  /** What each target is divided by first, so that the result is the same in metres as in millimetres. */
  readonly units: readonly number[];
}

function fitCompression(relativeTo: RelativeTo, { task, values }: Target): Compression {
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
function compressTarget({ relativeTo, units }: Compression, target: Target): Target {
  const width = units.length;
  const values = target.values.map((value, at) => Math.asinh(value / units[at % width]));
  if (relativeTo === "both") return { ...target, values };
  const weights = new Float64Array(values.length / width).map((_, row) => {
    const logSize = mean(values.subarray(row * width, (row + 1) * width).map(Math.abs));
    return (target.weights?.[row] ?? 1) * Math.exp(-logSize / 2);
  });
  return { ...target, values, weights };
}

/**
 * The learner learns asinh(target / unit), for `mape` and `smape`. A percentage error is close to an absolute error
 * between logarithms. Beyond a few units, asinh is the logarithm plus a constant, and it also accepts 0 and negatives.
 */
export const compress: TargetTransform<{ readonly compression?: Compression }, "relativeTo" | "baseColumns"> =
  {
    settings: ["relativeTo", "baseColumns"],
    // Base columns are in the target's own units, so they cannot be subtracted from a compressed target.
    fit: ({ relativeTo, baseColumns }, { target }) =>
      relativeTo && !baseColumns ? { saved: { compression: fitCompression(relativeTo, target) } } : undefined,
    apply: ({ compression }) =>
      compression && {
        toLearner: (target) => compressTarget(compression, target),
        fromLearner: ({ values }) => ({
          values: values.map(
            (value, at) => Math.sinh(value) * compression.units[at % compression.units.length],
          ),
        }),
      },
  };
