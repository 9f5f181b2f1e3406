import { allRows, type Column, type Rng, type RowIndices, selectTarget, takeRows } from "@foldfarm/core";
import type { LabelledRows } from "../transform.ts";

/** Draws up to `most` rows without replacement, and returns them in ascending order. It reorders `rows`. */
export function drawRows(rows: RowIndices, most: number, rng: Rng): RowIndices {
  if (most >= rows.length) return rows.slice().sort();
  for (let at = 0; at < most; at++) {
    const other = at + rng.below(rows.length - at);
    [rows[at], rows[other]] = [rows[other], rows[at]];
  }
  return rows.slice(0, most).sort();
}

export function takeLabelled({ features, target }: LabelledRows, rows: RowIndices): LabelledRows {
  return { features: takeRows(features, rows), target: selectTarget(target, rows) };
}

/** The given columns and the target, on a random sample of at most `most` rows. */
export function sampleOf(
  { features: { rows }, target, rng }: LabelledRows & { readonly rng: Rng },
  columns: readonly Column[],
  most: number,
): LabelledRows {
  const all = { features: { rows, columns }, target };
  return rows <= most ? all : takeLabelled(all, drawRows(allRows(rows), most, rng));
}

/** The `count` items with the highest scores, best first. Ties keep their order. */
export function best<Item>(items: readonly Item[], count: number, scoreOf: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, score: scoreOf(item) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ item }) => item);
}
