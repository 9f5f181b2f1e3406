import { allRows, countUpTo, gather } from "@foldfarm/core";
import type { Timeline } from "./timeline.ts";

/** The series that the training rows hold, as the ascending hashes of their keys. */
export function listSeries({ keys, ticks }: Timeline): Float64Array {
  return Float64Array.from(new Set(keys.filter((_, row) => !Number.isNaN(ticks[row])))).sort();
}

/** Each row's place in `known`, or -1 for a series that training did not have. */
export function findSeries(known: Float64Array, { keys }: Timeline): Int32Array {
  return Int32Array.from(keys, (key) => {
    const place = countUpTo(known, key) - 1;
    return known[place] === key ? place : -1;
  });
}

/** Training rows sorted by series and then by time. */
export interface Panel {
  /** The table's row at each place. Rows with no time are left out. */
  readonly order: Uint32Array;
  /** Series `s` has the places from `starts[s]` up to `starts[s + 1]`. */
  readonly starts: Uint32Array;
  readonly ticks: Float64Array;
  readonly series: Int32Array;
  /** The places, earliest first. */
  readonly byTime: Uint32Array;
  readonly first: number;
  readonly last: number;
}

export function sortPanel({ ticks }: Timeline, series: Int32Array, count: number): Panel {
  const starts = new Uint32Array(count + 1);
  for (let row = 0; row < ticks.length; row++) if (!Number.isNaN(ticks[row])) starts[series[row] + 1]++;
  for (let each = 0; each < count; each++) starts[each + 1] += starts[each];
  const [order, next] = [new Uint32Array(starts[count]), starts.slice()];
  let [first, last] = [Infinity, -Infinity];
  ticks.forEach((tick, row) => {
    if (Number.isNaN(tick)) return;
    order[next[series[row]]++] = row;
    [first, last] = [Math.min(first, tick), Math.max(last, tick)];
  });
  for (let each = 0; each < count; each++)
    order.subarray(starts[each], starts[each + 1]).sort((a, b) => ticks[a] - ticks[b] || a - b);
  const sorted = gather(ticks, order);
  const byTime = allRows(order.length).sort((a, b) => sorted[a] - sorted[b] || a - b);
  return { order, starts, ticks: sorted, series: gather(series, order), byTime, first, last };
}

/** One series' part of an array that is sorted by series. */
export function partOf(
  { starts }: Pick<Panel, "starts">,
  values: Float64Array,
  series: number,
): Float64Array {
  return values.subarray(starts[series], starts[series + 1]);
}
