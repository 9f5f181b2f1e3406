/**
 * At most `count` values that divide the rows about evenly, ascending. Some rows are above each of them.
 *
 * A quantity is learnt from text as whether it is above each threshold. The words that tell four stars from five
 * are not those that tell one from two, and one straight line cannot hold both.
 */
export function thresholdsOf(values: Float64Array, count: number): number[] {
  const sorted = values.toSorted();
  const distinct = sorted.filter((value, at) => value !== sorted[at - 1]);
  if (distinct.length <= count + 1) return [...distinct.subarray(0, -1)];
  const quantiles = Array.from(
    { length: count },
    (_, step) => sorted[Math.floor((sorted.length * (step + 1)) / (count + 1))],
  );
  return [...new Set(quantiles.map((value) => Math.min(value, distinct[distinct.length - 2])))];
}
