import type { Column } from "@foldfarm/core";
import { findGroups, type Keys, levelsPresent } from "./groups.ts";
import { best } from "./sample.ts";

/**
 * Values by group, in one table for each output column. A table's first entry is for rows in no known group,
 * and entry `n + 1` is for group `n`.
 */
export interface Lookup {
  readonly keys: Keys;
  readonly tables: readonly Float32Array[];
}

export function lookUp(table: Float32Array, codes: Int32Array): Float32Array {
  const result = new Float32Array(codes.length);
  for (let row = 0; row < codes.length; row++) result[row] = table[codes[row] + 1];
  return result;
}

export function computeLookup({ keys, tables }: Lookup, inputs: readonly Column[]): Float32Array[] {
  const codes = findGroups(keys, inputs);
  return tables.map((table) => lookUp(table, codes));
}

const MOST_NEW_COLUMNS = 256;

/**
 * The categories to encode when the user names none, those with the most levels first. Categories of two
 * levels are skipped, because encoding them adds no information.
 */
export function worthEncoding(columns: readonly Column[], outputsEach: number): Column[] {
  const sized = columns.flatMap((column) =>
    column.kind === "category" ? [{ column, levels: levelsPresent(column) }] : [],
  );
  const varied = sized.filter(({ levels }) => levels > 2);
  return best(varied, Math.floor(MOST_NEW_COLUMNS / outputsEach), ({ levels }) => levels).map(
    ({ column }) => column,
  );
}
