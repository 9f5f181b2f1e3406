import { createRng } from "../rng.ts";
import type { FoldSettings } from "../settings/folds.ts";
import type { Column, RowIndices } from "../table.ts";
import { readGroups } from "./grouped.ts";

/**
 * Whether the folds keep any rows together. With `newGroups: 0`, as for panel data, they do not, since every
 * group to predict is already known.
 */
export function keepsGroups({ group, copies, newGroups = 1 }: FoldSettings): boolean {
  return (group !== undefined || copies === true) && newGroups > 0;
}

/** Merges two groupings: rows that share a group in either of them share a group in the result. */
function mergeGroups(first: RowIndices, second: RowIndices): RowIndices {
  const parents = first.slice();
  const rootOf = (row: number): number => {
    while (parents[row] !== row) row = parents[row] = parents[parents[row]];
    return row;
  };
  second.forEach((other, row) => {
    const [a, b] = [rootOf(row), rootOf(other)];
    parents[Math.max(a, b)] = Math.min(a, b);
  });
  return parents.map((_, row) => rootOf(row));
}

/**
 * Keeps randomly chosen groups whole, until they hold `share` of the rows that are in groups of two or more.
 * Every other row becomes a group of its own.
 */
function keepShare(ids: RowIndices, share: number, seed: number): RowIndices {
  const sizes = new Uint32Array(ids.length);
  for (const id of ids) sizes[id]++;
  const groups = createRng(seed).shuffle([...sizes.keys()].filter((id) => sizes[id] > 1));
  let owed = share * groups.reduce((rows, id) => rows + sizes[id], 0);
  const isWhole = new Uint8Array(ids.length);
  for (const id of groups) {
    if (owed < sizes[id] / 2) continue;
    isWhole[id] = 1;
    owed -= sizes[id];
  }
  return ids.map((id, row) => (isWhole[id] ? id : row));
}

/**
 * Builds the column that says which rows the folds keep together. `columns` holds the group column, a hash of
 * each row's features, or both.
 */
export function rowsKeptTogether(
  columns: readonly Column<Float64Array>[],
  { newGroups = 1, seed }: FoldSettings,
): Column<Float64Array> {
  if (columns.length === 1 && newGroups === 1) return columns[0];
  const ids = columns.map((column) => readGroups(column).ids).reduce(mergeGroups);
  const kept = newGroups < 1 ? keepShare(ids, newGroups, seed) : ids;
  return { kind: "numeric", name: columns[0].name, values: new Float64Array(kept) };
}
