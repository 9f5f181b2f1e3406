import type { CategoryColumn, Column } from "@foldfarm/core";
import { countLevels, PairIndex } from "@foldfarm/data";
import { sortedPresent } from "./numbers.ts";

/** Each row's group, from 0 to `count` - 1. */
export interface Groups {
  readonly codes: Int32Array;
  readonly count: number;
}

/**
 * The values that define each group, in one array for each column. `findGroups` uses them to place new rows.
 */
export type Keys = readonly Int32Array[];

const MISSING_NUMBER = -1;
const LIKELY_DISTINCT_NUMBERS = 512;

/** An integer for each row, equal for rows with equal values. All missing values count as equal. */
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
 * Splits each group by the rows' values in `part`. `distinct` estimates how many different values it has. The
 * new groups are numbered in the order of their first rows.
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

/** Groups the rows by their combination of values in these columns. */
export function groupRows(columns: readonly Column[]): Groups & { readonly keys: Keys } {
  const parts = columns.map(identities);
  let groups: Groups = { codes: new Int32Array(parts[0].length), count: 1 };
  const keys = columns.map((column, at) => {
    const distinct = column.kind === "category" ? column.levels.length + 1 : LIKELY_DISTINCT_NUMBERS;
    return (groups = splitGroups(groups, parts[at], distinct)).index.toArray();
  });
  return { codes: groups.codes, count: groups.count, keys };
}

/**
 * Each index is built once for a loaded model, so predicting one row costs the same for any number of groups.
 */
const indexes = new WeakMap<Int32Array, PairIndex>();

/** Each row's group, or -1 if no training row had its combination of values. */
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

/**
 * Level names for a category made from groups. They are just "0", "1" and so on, which keeps the model small.
 */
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

/**
 * Counts the levels that occur in these rows, with missing as one more. The column's own list of levels
 * cannot be used, because it includes levels that only validation rows have.
 */
export function levelsPresent(column: CategoryColumn): number {
  return countLevels(column).reduce(
    (count, rows) => count + Number(rows > 0),
    Number(column.codes.includes(-1)),
  );
}

/**
 * Groups numbers into `2 ** bits` ranges with about equally many rows, plus a group for missing values. Some
 * ranges may be empty. The cuts come from a sample of `readsABin` rows for each range.
 */
export function quantileBins(values: Float32Array, bits: number, readsABin = 16): Groups {
  const bins = 1 << bits;
  const sorted = sortedPresent(values, readsABin * bins);
  const cuts = new Float32Array(bins).map((_, bin) => sorted[Math.floor((bin * (sorted.length - 1)) / bins)]);
  const codes = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    let bin = 0;
    // This binary search has no branch, because the processor would mispredict it half of the time.
    for (let step = bins >> 1; step > 0; step >>= 1) bin += step & -Number(value > cuts[bin + step]);
    codes[row] = Number.isNaN(value) ? bins : bin;
  }
  return { codes, count: bins + 1 };
}
