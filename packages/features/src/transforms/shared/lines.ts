/** Sums the target over the rows of a group whose values in one column lie near a given value. */
import { gather, type RowIndices } from "@foldfarm/core";
import type { Groups } from "./groups.ts";

/** Rows in order of their group, and then of their value. It is plain data, because a model saves it. */
export interface Lines {
  /** Group `n` has the places from `starts[n]` to before `starts[n + 1]`. */
  readonly starts: Int32Array;
  readonly values: Float32Array;
  /** Each of the quantities that can be summed, for each place. */
  readonly terms: readonly Float32Array[];
}

/** `ascending` holds the rows that have a value, from the least. The result's `rows` gives each place's row. */
export function lineUp(
  ascending: RowIndices,
  { codes, count }: Groups,
  values: Float32Array,
  terms: readonly Float32Array[],
): { lines: Lines; rows: RowIndices } {
  const starts = new Int32Array(count + 1);
  for (let at = 0; at < ascending.length; at++) starts[codes[ascending[at]] + 1]++;
  for (let group = 0; group < count; group++) starts[group + 1] += starts[group];
  const [next, rows] = [starts.slice(), new Uint32Array(ascending.length)];
  for (let at = 0; at < ascending.length; at++) rows[next[codes[ascending[at]]]++] = ascending[at];
  return {
    lines: { starts, values: gather(values, rows), terms: terms.map((each) => gather(each, rows)) },
    rows,
  };
}

/** Running totals are made once for a loaded model, so a row costs two searches however many rows are near it. */
const runningTotals = new WeakMap<Lines, Float64Array[]>();

function totalsOf(lines: Lines): Float64Array[] {
  const totals =
    runningTotals.get(lines) ??
    lines.terms.map((terms) => {
      const running = new Float64Array(terms.length + 1);
      for (let at = 0; at < terms.length; at++) running[at + 1] = running[at] + terms[at];
      return running;
    });
  runningTotals.set(lines, totals);
  return totals;
}

/** The first place from `low` to `high` whose value is above `limit`. */
function firstAbove(values: Float32Array, low: number, high: number, limit: number): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] > limit) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The values that count as near one: those above it plus `from`, and at most it plus `to`. */
export interface Window {
  readonly from: number;
  readonly to: number;
}

/**
 * For each term, and each of the given groups and values: the term's sum over that group's rows within the window.
 * A group of -1 or a missing value has no such rows.
 */
export function sumsNear(
  lines: Lines,
  { from, to }: Window,
  groups: Int32Array,
  values: Float32Array,
): Float64Array[] {
  const totals = totalsOf(lines);
  const sums = totals.map(() => new Float64Array(values.length));
  for (let at = 0; at < values.length; at++) {
    const group = groups[at];
    if (group < 0 || Number.isNaN(values[at])) continue;
    const end = lines.starts[group + 1];
    const low = firstAbove(lines.values, lines.starts[group], end, values[at] + from);
    const high = firstAbove(lines.values, low, end, values[at] + to);
    for (let term = 0; term < totals.length; term++) sums[term][at] = totals[term][high] - totals[term][low];
  }
  return sums;
}
