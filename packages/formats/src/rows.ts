import type { Column, RowIndices } from "@foldfarm/core";
import { type Hash, hashBytes, hashJson } from "./hash.ts";

/** Identifies which rows of a file a table holds. */
export interface RowIds {
  readonly rows: number;
  /** The ids as they are spelled in the file. Absent if there is no id column. */
  readonly ids?: readonly string[];
  /** The indices of the kept rows, and how many rows the file has. Absent if every row was kept. */
  readonly kept?: { readonly of: number; readonly rows: RowIndices };
}

/** The columns that folds were made from, for making inner folds by the same rules. */
export type FoldColumns = readonly Column<Float64Array>[];

export function rowIdHash({ rows, ids }: RowIds): Hash {
  // A list of strings has only one form in JSON, and the built-in function writes it several times faster.
  return ids ? hashBytes(JSON.stringify(ids)) : hashJson({ rows });
}
