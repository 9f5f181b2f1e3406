import type { Groups } from "./histogram.ts";

/**
 * A contingency table: `counts[a][b]` is the number of rows in group `a` of one grouping and group `b` of
 * another.
 */
export type Counts = readonly Float64Array[];

export function total(values: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at];
  return sum;
}

export function countGroups({ codes, count }: Groups): Float64Array {
  const counts = new Float64Array(count);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) counts[codes[row]]++;
  return counts;
}

export function crossCounts(first: Groups, second: Groups): Counts {
  const counts = Array.from({ length: first.count }, () => new Float64Array(second.count));
  for (let row = 0; row < first.codes.length; row++) {
    if (first.codes[row] >= 0 && second.codes[row] >= 0) counts[first.codes[row]][second.codes[row]]++;
  }
  return counts;
}

function columnTotals(counts: Counts): Float64Array {
  return counts[0].map((_, column) => total(counts.map((row) => row[column])));
}

/** The entropy of the counts, in bits. */
export function entropy(counts: Float64Array): number {
  const sum = total(counts);
  return total(counts.map((count) => (count > 0 ? (count / sum) * Math.log2(sum / count) : 0)));
}

/** The mutual information of the two groupings, in bits. */
export function informationGain(counts: Counts): number {
  const totals = columnTotals(counts);
  const remaining = total(counts.map((row) => total(row) * entropy(row))) / (total(totals) || 1);
  return Math.max(entropy(totals) - remaining, 0);
}

/**
 * Cramér's V, with no correction for continuity or bias. NaN unless each grouping has at least two non-empty
 * groups.
 */
export function cramersV(counts: Counts): number {
  const rows = counts.filter((row) => total(row) > 0);
  if (rows.length < 2) return NaN;
  const totals = columnTotals(rows);
  const freedom = Math.min(rows.length, totals.filter((count) => count > 0).length) - 1;
  const ratios = rows.map(
    (row) => total(row.map((count, column) => (count > 0 ? count ** 2 / totals[column] : 0))) / total(row),
  );
  return freedom > 0 ? Math.sqrt(Math.max(total(ratios) - 1, 0) / freedom) : NaN;
}

/** Between-group over total variance, among the rows that have both a value and a group. */
export function etaSquared(values: Float64Array, { codes, count }: Groups): number {
  const [sums, sizes] = [new Float64Array(count), new Float64Array(count)];
  let [origin, squares] = [NaN, 0];
  for (let row = 0; row < values.length; row++) {
    if (codes[row] < 0 || Number.isNaN(values[row])) continue;
    // Subtracting one of the values keeps precision when they are large and close together.
    if (Number.isNaN(origin)) origin = values[row];
    const value = values[row] - origin;
    sums[codes[row]] += value;
    sizes[codes[row]]++;
    squares += value * value;
  }
  const ofMean = total(sums) ** 2 / total(sizes);
  return (total(sums.map((sum, group) => sum ** 2 / (sizes[group] || 1))) - ofMean) / (squares - ofMean);
}

/** Pearson's correlation, over the rows that have both values. */
export function pearson(first: Float64Array, second: Float64Array): number {
  const start = first.findIndex((value, row) => !Number.isNaN(value + second[row]));
  let [count, x, y, xx, yy, xy] = [0, 0, 0, 0, 0, 0];
  for (let row = Math.max(start, 0); row < first.length; row++) {
    const a = first[row] - first[start];
    const b = second[row] - second[start];
    if (Number.isNaN(a + b)) continue;
    count++;
    x += a;
    y += b;
    xx += a * a;
    yy += b * b;
    xy += a * b;
  }
  return (count * xy - x * y) / Math.sqrt(count * xx - x * x) / Math.sqrt(count * yy - y * y);
}
