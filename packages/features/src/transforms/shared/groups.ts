import type { CategoryColumn, Column } from "@foldfarm/core";
import { countLevels, PairIndex } from "@foldfarm/data";
import { sortedPresent } from "./numbers.ts";

/** Each row's group, from 0 to `count` - 1. */
export interface Groups {
  readonly codes: Int32Array;
  readonly count: number;
}

/** What `findGroups` needs to put other rows in the same groups: one array for each column. */
export type Keys = readonly Int32Array[];

const MISSING_NUMBER = -1;
const LIKELY_DISTINCT_NUMBERS = 512;

/** Equal where the values are equal, and a missing value equals another. */
function identities(column: Column): Int32Array {
  if (column.kind === "category") return column.codes;
  const values = column.values.slice();
  const bits = new Int32Array(values.buffer);
  for (let row = 0; row < values.length; row++) {
    if (values[row] === 0) bits[row] = 0;
    else if (Number.isNaN(values[row])) bits[row] = MISSING_NUMBER;
  }
  return bits;
}

/**
 * Splits each group by the rows' values in `part`, of which there are about `distinct`.
 * The new groups are numbered in the order of their first rows.
 */
export function splitGroups(
  before: Groups,
  part: Int32Array,
  distinct: number,
): Groups & { readonly index: PairIndex } {
  const index = new PairIndex(Math.min(part.length, before.count * distinct));
  const codes = new Int32Array(part.length);
  const earlier = before.codes;
  for (let row = 0; row < part.length; row++) codes[row] = index.add(earlier[row], part[row]);
  return { codes, count: index.size, index };
}

/** A group for each combination of values that the columns have. */
export function groupRows(columns: readonly Column[]): Groups & { readonly keys: Keys } {
  const parts = columns.map(identities);
  let groups: Groups = { codes: new Int32Array(parts[0].length), count: 1 };
  const keys = columns.map((column, at) => {
    const distinct = column.kind === "category" ? column.levels.length + 1 : LIKELY_DISTINCT_NUMBERS;
    return (groups = splitGroups(groups, parts[at], distinct)).index.toArray();
  });
  return { codes: groups.codes, count: groups.count, keys };
}

/** Built once for a loaded model, so that one row costs one look-up however many groups there are. */
const indexes = new WeakMap<Int32Array, PairIndex>();

/** -1 for a row that is in none of the groups. */
export function findGroups(keys: Keys, columns: readonly Column[]): Int32Array {
  const parts = columns.map(identities);
  const codes = new Int32Array(parts[0].length);
  parts.forEach((part, at) => {
    const index = indexes.get(keys[at]) ?? PairIndex.from(keys[at]);
    indexes.set(keys[at], index);
    for (let row = 0; row < part.length; row++) codes[row] = index.get(codes[row], part[row]);
  });
  return codes;
}

const numerals: string[] = [];
const levelLists = new WeakMap<Keys, readonly string[]>();

/** Names for groups that become a category's levels. Numbering them keeps a model small. */
export function levelsOf(keys: Keys): readonly string[] {
  const count = keys[keys.length - 1].length / 2;
  while (numerals.length < count) numerals.push(String(numerals.length));
  const levels = levelLists.get(keys) ?? numerals.slice(0, count);
  levelLists.set(keys, levels);
  return levels;
}

export function computeCategory(
  keys: Keys,
  inputs: readonly Column[],
): { codes: Int32Array; levels: readonly string[] }[] {
  return [{ codes: findGroups(keys, inputs), levels: levelsOf(keys) }];
}

export function groupSizes({ codes, count }: Groups): Float64Array {
  const sizes = new Float64Array(count);
  for (let row = 0; row < codes.length; row++) sizes[codes[row]]++;
  return sizes;
}

/** How many of a category's levels these rows have. The full list also reflects validation rows. */
export function levelsPresent(column: CategoryColumn): number {
  return countLevels(column).reduce(
    (count, rows) => count + Number(rows > 0),
    Number(column.codes.includes(-1)),
  );
}

/** `2 ** bits` ranges of about equal size, some perhaps empty, and one more group for missing values. */
export function quantileBins(values: Float32Array, bits: number): Groups {
  const bins = 1 << bits;
  const sorted = sortedPresent(values, 16 * bins);
  const cuts = new Float32Array(bins).map((_, bin) => sorted[Math.floor((bin * (sorted.length - 1)) / bins)]);
  const codes = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    let bin = 0;
    // Without a branch: one here is mispredicted half of the time.
    for (let step = bins >> 1; step > 0; step >>= 1) bin += step & -Number(value > cuts[bin + step]);
    codes[row] = Number.isNaN(value) ? bins : bin;
  }
  return { codes, count: bins + 1 };
}
