import { InputError, type Column } from "@foldfarm/core";
import type { RelatedRows } from "./join.ts";
import { columnsToRead, featuresOf, momentsOf, relatedRows } from "./later-rows.ts";
import type { RelatedLayout, TableLayout, TimeColumn, TypedName } from "./layout.ts";
import { timeAfter } from "./times.ts";

type Row = Readonly<Record<string, unknown>>;

/** Reads and types the given columns of some records. `origin` names the records in messages. */
export type RecordReader = (
  records: readonly Row[],
  columns: readonly TypedName[],
  origin: string,
) => Column<Float64Array>[];

const isRow = (value: unknown): value is Row =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

function howToNest({ field, children }: TableLayout): string {
  return children
    ? `Give ${JSON.stringify(field)} as a list of objects, or as [] for a row that has none.`
    : `Give ${JSON.stringify(field)} as one object, or as null for a row that has none.`;
}

function nestedRows(record: Row, table: TableLayout): readonly Row[] {
  const value = Object.hasOwn(record, table.field) ? record[table.field] : undefined;
  const rows: unknown[] = [value ?? []].flat();
  if (rows.every(isRow) && (table.children || rows.length <= 1)) return rows;
  throw new InputError(
    `A row's ${JSON.stringify(table.field)} is not in the form of that table. ${howToNest(table)}`,
  );
}

/** A record's history ends where the table did in training, unless it has later rows. */
function endsOf(time: TimeColumn, { keys, keyCount, times }: RelatedRows): Float64Array {
  const ends = new Float64Array(keyCount).fill(time.end);
  times!.forEach((when, row) => {
    if (!Number.isNaN(when)) ends[keys[row]] = Math.max(ends[keys[row]], timeAfter(when, time));
  });
  return ends;
}

/** The related columns of records that each hold their own related rows, under the tables' names. They need no keys. */
export async function columnsFromRecords(
  layout: RelatedLayout,
  records: readonly Row[],
  read: RecordReader,
  ownMoments?: Float64Array,
): Promise<Column<Float64Array>[]> {
  const moments = momentsOf(layout, records.length, ownMoments);
  const keys = Int32Array.from(records.keys());
  const columns: Column<Float64Array>[] = [];
  for (const table of layout.tables) {
    if (records.length > 0 && !records.some((record) => Object.hasOwn(record, table.field))) {
      throw new InputError(
        `The model was trained with the related table ${JSON.stringify(table.field)}, which no row has. ${howToNest(table)}`,
      );
    }
    const nested = records.map((record) => nestedRows(record, table));
    const owners = Int32Array.from(nested.flatMap((own, record) => own.map(() => record)));
    const typed = read(nested.flat(), columnsToRead(table), `the nested ${JSON.stringify(table.field)}`);
    const rows = relatedRows(table, owners, records.length, typed);
    columns.push(
      ...(await featuresOf(table, rows, { keys, moments, ends: table.time && endsOf(table.time, rows) })),
    );
  }
  return columns;
}
