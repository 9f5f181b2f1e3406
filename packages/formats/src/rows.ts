import type { Column, RowIndices } from "@foldfarm/core";
import { type Hash, hashJson } from "./hash.ts";

/** Which rows of its file a table holds. */
export interface RowIds {
  readonly rows: number;
  /** As spelled in the file. Absent without an id column. */
  readonly ids?: readonly string[];
  /** Absent if the table has every row of the file. */
  readonly kept?: { readonly of: number; readonly rows: RowIndices };
}

/** The columns that folds were made from, for making inner folds by the same rules. */
export type FoldColumns = readonly Column<Float64Array>[];

export function rowIdHash({ rows, ids }: RowIds): Hash {
  return hashJson(ids ?? { rows });
}
