import { ascendingOrder, outputCount, type Target } from "@foldfarm/core";
import { range, sum } from "../vectors.ts";

/**
 * For each target, the factor on the predictions that minimises `mape`. It is usually below 1, since a guess that is
 * too low costs at most 100% and one that is too high has no limit. A row's error is
 * |predicted / truth| × |factor − truth / predicted|, so the best factor is a weighted median of those ratios.
 */
export function fitFactors(predicted: Float64Array, { task, values, weights }: Target): number[] {
  const width = outputCount(task);
  return range(width).map((output) => {
    const ratios = new Float64Array(values.length / width).map(
      (_, row) => values[row * width + output] / predicted[row * width + output],
    );
    const pulls = ratios.map((ratio, row) => (weights?.[row] ?? 1) / Math.abs(ratio));
    let left = sum(pulls) / 2;
    const median = ascendingOrder(ratios).find((row) => (left -= pulls[row]) <= 0);
    const factor = median === undefined ? 1 : ratios[median];
    return factor > 0 && Number.isFinite(factor) ? factor : 1;
  });
}
