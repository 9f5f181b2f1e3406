import type { CategoryColumn, RelatedTableSettings } from "@foldfarm/core";
import type { DataFile, RawColumn, Reading, TableSource, TypedColumn } from "@foldfarm/data";
import type { TypedName } from "./layout.ts";
import { inUtc } from "./times.ts";

/** A related table whose header has been read. */
export interface OpenTable {
  readonly file: DataFile;
  readonly source: TableSource;
  readonly reading: Reading;
}

export interface StatedTable extends OpenTable {
  readonly settings: Omit<RelatedTableSettings, "file"> & { readonly name: string };
  /** The main table's column for each column of the key. */
  readonly matches: readonly string[];
}

/** A column of numbers or dates. */
export interface Quantity extends TypedName {
  readonly values: Float64Array;
}

/** The rows that get related columns. */
export interface MainTable {
  readonly rows: number;
  /** The columns that keys match, as they are spelled. */
  readonly keyColumns: ReadonlyMap<string, CategoryColumn>;
}

export interface MainQuantity extends Quantity {
  readonly isDropped: boolean;
  /** The same times in UTC, if they are written with offsets. */
  readonly inUtc?: Pick<Quantity, "type" | "values">;
}

/** A main table's column as a possible moment, unless it is a category. `keep` takes the rows that have a target. */
export function mainQuantity(
  raw: RawColumn,
  { column, type }: Pick<TypedColumn, "column" | "type">,
  reading: Reading,
  isDropped: boolean,
  keep = (values: Float64Array): Float64Array => values,
): MainQuantity | undefined {
  if (column.kind !== "numeric") return undefined;
  const utc = inUtc(raw, type, reading);
  const { name, values } = column;
  return { name, type, values, isDropped, inUtc: utc && { type: utc.type, values: keep(utc.column.values) } };
}

export interface TrainingTable extends MainTable {
  /** For messages: a file's quoted name. */
  readonly origin: string;
  readonly names: readonly string[];
  readonly targets: readonly string[];
  /** Any of these could be the rows' moment. */
  readonly quantities: readonly MainQuantity[];
}
