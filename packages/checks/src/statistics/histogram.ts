import type { Histogram } from "@foldfarm/formats";
import { rounded } from "./sorted.ts";

export interface Bins {
  readonly low: number;
  readonly high: number;
  readonly count: number;
}

/** Assigns each row to one of `count` groups. A row with a negative code is in none. */
export interface Groups {
  readonly codes: ArrayLike<number>;
  readonly count: number;
}

/**
 * A histogram for each group. Values outside the bins count towards their group's total, but are in no bin.
 */
export function histogram(
  values: Float64Array,
  bins: Bins,
  groups?: Groups,
  weights?: Float64Array,
): Histogram {
  const { low, high, count } = bins;
  const series = Array.from({ length: groups?.count ?? 1 }, () => new Float64Array(count));
  const totals = new Float64Array(series.length);
  const scale = high > low ? count / (high - low) : 0;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    const group = groups ? groups.codes[row] : 0;
    if (group < 0 || Number.isNaN(value)) continue;
    const weight = weights ? weights[row] : 1;
    totals[group] += weight;
    if (value >= low && value <= high)
      series[group][Math.min(Math.floor((value - low) * scale), count - 1)] += weight;
  }
  return {
    low,
    high,
    series: series.map((sums, group) => Array.from(sums, (sum) => rounded(sum / (totals[group] || 1), 3))),
  };
}
