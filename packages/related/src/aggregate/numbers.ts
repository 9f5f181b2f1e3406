import { bitRangeOf, digitsOf, joinDigits, type Digit } from "./exact-sum.ts";
import type { Grouper } from "./grouper.ts";
import type { History } from "./history.ts";

/** Each has a value for every main row. Lists start with the whole history, and go on with each window. */
export interface NumberSummary {
  readonly counts: Float64Array[];
  readonly sums: Float64Array[];
  readonly means: Float64Array[];
  readonly deviation: Float64Array;
  readonly min: Float64Array;
  readonly max: Float64Array;
  /** The greatest value among the latest rows. */
  readonly last: Float64Array;
}

export const divide = (above: Float64Array, below: Float64Array): Float64Array =>
  above.map((value, row) => (below[row] > 0 ? value / below[row] : NaN));

const sqlOf = (digits: readonly Digit[]): string[] => digits.map(({ sql }) => sql);

/** `values` has one for each row of the history, and is among the grouper's columns. */
export async function summariseNumbers(
  grouper: Grouper,
  history: History,
  values: Float32Array,
): Promise<NumberSummary> {
  const { timeline, windowed } = history;
  const value = `${grouper.sql(values)}::DOUBLE`;
  const range = bitRangeOf(values);
  const digits = digitsOf(value, range);
  // The square of a float is exact as a double.
  const squareDigits = digitsOf(`(${value} * ${value})`, {
    lowest: 2 * range.lowest,
    highest: 2 * range.highest,
  });

  const inWindows = await grouper.bySpan(grouper.sql(history.windowedSpans), windowed.size, {
    totals: [`count(${value})`, ...sqlOf(digits)],
  });
  const [counts, ...digitSums] = inWindows.totals.map((bySpan) => windowed.totals(bySpan));
  const sums = counts.map((_, window) =>
    joinDigits(
      digits,
      digitSums.map((byWindow) => byWindow[window]),
    ),
  );
  const means = sums.map((sum, window) => divide(sum, counts[window]));

  const latestValue = `CASE WHEN ${grouper.sql(history.isLatest)} = 1 THEN ${value} END`;
  const { totals, others } = await grouper.bySpan(grouper.sql(history.spans), timeline.size, {
    totals: sqlOf(squareDigits),
    others: [`min(${value})`, `max(${value})`, `max(${latestValue})`],
  });
  const [min, max] = [timeline.extremes(others[0], Math.min), timeline.extremes(others[1], Math.max)];
  const squares = joinDigits(
    squareDigits,
    totals.map((bySpan) => timeline.totals(bySpan)[0]),
  );
  const deviation = squares.map((total, row) => {
    const count = counts[0][row];
    if (count < 2) return NaN;
    return min[row] === max[row]
      ? 0
      : Math.sqrt(Math.max(total - sums[0][row] * means[0][row], 0) / (count - 1));
  });
  return { counts, sums, means, deviation, min, max, last: history.latest(others[2]) };
}
