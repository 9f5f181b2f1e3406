import type { Target } from "./task.ts";

/**
 * Each class's share of the rows' weight, where `values` are class indices. `smoothing` adds that much weight to every
 * class, so that none has a share of zero. If there is no weight at all, every share is 0.
 */
export function classShares(
  { values, weights }: Pick<Target, "values" | "weights">,
  classes: number,
  smoothing = 0,
): number[] {
  const totals = new Float64Array(classes).fill(smoothing);
  for (let row = 0; row < values.length; row++) totals[values[row] | 0] += weights ? weights[row] : 1;
  const total = totals.reduce((sum, weight) => sum + weight, 0) || 1;
  return Array.from(totals, (weight) => weight / total);
}
