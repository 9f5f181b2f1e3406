import { allRows, type Column, countUpTo, gather, type Table, takeRows } from "@foldfarm/core";
import { readKeys } from "../timeline.ts";

/** Keys name series if nearly every row is then alone in its series and moment. */
const LEAST_ALONE = 0.97;
/** Any columns tell rows apart if there are enough of them. Real series last, and have rows at many moments. */
const LEAST_ROWS_A_SERIES = 4;
const LEAST_FILL = 0.15;
const MOST_KEYS = 5;
/** After the first key, only so many of the best columns are tried again. */
const MOST_CANDIDATES = 24;
const SAMPLE = { rows: 60_000, moments: 24 };

interface Grid {
  readonly series: number;
  /** The pairs of a series and a moment that have a row. */
  readonly cells: number;
  /** The share of the moments between a series' first and last row at which it has a row. */
  readonly fill: number;
}

/** `ranks` ascend, and number the distinct moments. */
function gridOf(keys: Float64Array, ranks: Uint32Array): Grid {
  const latest = new Map<number, number>();
  let [cells, spanned] = [0, 0];
  keys.forEach((key, row) => {
    const before = latest.get(key) ?? ranks[row] - 1;
    if (before === ranks[row]) return;
    latest.set(key, ranks[row]);
    cells++;
    spanned += ranks[row] - before;
  });
  return { series: latest.size, cells, fill: cells / spanned };
}

/** The latest rows in order of time: whole moments, and enough of them to see which series last. */
function latestRows(moments: Float64Array): { rows: Uint32Array; ranks: Uint32Array } {
  const sorted = moments.filter((moment) => !Number.isNaN(moment)).sort();
  const distinct = Float64Array.from(new Set(sorted));
  const from = Math.min(sorted.at(-SAMPLE.rows) ?? -Infinity, distinct.at(-SAMPLE.moments) ?? -Infinity);
  const rows = allRows(moments.length)
    .filter((row) => moments[row] >= from)
    .sort((a, b) => moments[a] - moments[b]);
  return { rows, ranks: Uint32Array.from(gather(moments, rows), (moment) => countUpTo(distinct, moment)) };
}

/** A measurement with many values separates rows too, but only a key has each of its values at nearly every moment. */
const worthOf = ({ cells, fill }: Grid): number => cells * fill ** 2;

const couldBeKey = (column: Column): boolean =>
  column.kind === "category" || column.values.every(Number.isInteger);

/**
 * The columns of `table` that together name each row's series, which are none if the table is one series. Undefined
 * if no columns make a panel of it, as in a list of orders. The target plays no part.
 */
export function findKeys(table: Table, moments: Float64Array): string[] | undefined {
  const { rows, ranks } = latestRows(moments);
  const sample = takeRows({ rows: table.rows, columns: table.columns.filter(couldBeKey) }, rows);
  const gridFor = (keys: readonly string[]): Grid => gridOf(readKeys(keys, sample), ranks);
  const isPanel = ({ cells, fill }: Grid): boolean =>
    cells >= LEAST_ALONE * rows.length && fill >= LEAST_FILL;
  const keys: string[] = [];
  let candidates = sample.columns.map(({ name }) => name);
  let grid = gridFor(keys);
  while (grid.cells < LEAST_ALONE * rows.length) {
    const { cells } = grid;
    const ranked = candidates
      .map((name) => ({ name, ...gridFor([...keys, name]) }))
      .filter((next) => next.cells > cells && next.series * LEAST_ROWS_A_SERIES <= rows.length)
      .sort(
        (a, b) => Number(isPanel(b)) - Number(isPanel(a)) || worthOf(b) - worthOf(a) || a.series - b.series,
      );
    if (ranked.length === 0 || keys.length === MOST_KEYS) return undefined;
    keys.push(ranked[0].name);
    grid = ranked[0];
    candidates = ranked.slice(1, MOST_CANDIDATES).map(({ name }) => name);
  }
  // A later key can make an earlier one needless, as a store does its region.
  const needed = keys.reduce((kept, key) => {
    const without = kept.filter((other) => other !== key);
    return gridFor(without).cells >= LEAST_ALONE * rows.length ? without : kept;
  }, keys);
  return isPanel(gridFor(needed)) ? needed : undefined;
}
