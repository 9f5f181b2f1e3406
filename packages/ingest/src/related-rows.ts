import { type CategoryColumn, type Column, InputError, listNames, type NumericColumn } from "@foldfarm/core";
import { convertColumn, type DataFile, type RawTable, type Reading } from "@foldfarm/data";
import { atMoment, columnsToRead, momentColumn, type OpenTable, RelatedFiles } from "@foldfarm/related";
import { columnNamed, openInput } from "./input.ts";
import type { Layout } from "./layout.ts";

/** What goes with a later file of a model that was trained with related tables. */
export interface LaterRelated {
  /** By the tables' names. */
  readonly files?: ReadonlyMap<string, DataFile>;
  /** One moment for all of the rows. */
  readonly moment?: string | number;
}

interface JoinedFiles {
  /** `raw` has the layout's `linkColumns`. */
  columnsFor(raw: RawTable, reading: Reading): Promise<Column<Float64Array>[]>;
  notes(origin: string): string[];
}

/** Reads the related files that a layout needs, if it needs any. */
export async function openRelated(
  layout: Layout,
  { files, moment }: LaterRelated,
): Promise<JoinedFiles | undefined> {
  if (!layout.related) return undefined;
  const related = atMoment(layout.related, moment);
  const names = related.tables.map(({ name }) => name);
  const lacking = names.filter((name) => !files?.has(name));
  if (lacking.length > 0) {
    throw new InputError(
      `The model was trained with related tables, and needs ${listNames(lacking)}. Give each with --table, as in ` +
        `--table ${JSON.stringify(`${lacking[0]}.csv`)}, or under "tables".`,
    );
  }
  const opened: OpenTable[] = [];
  for (const file of names.map((name) => files!.get(name)!))
    opened.push({ file, ...(await openInput(file, layout)) });
  const read = await RelatedFiles.read(related, opened);
  const own = momentColumn(related);
  return {
    columnsFor(raw, reading) {
      const keyColumns = new Map(raw.columns.map((column) => [column.name, column as CategoryColumn]));
      const moments =
        own && (convertColumn(columnNamed(raw, own.name)!, own.type, reading) as NumericColumn<Float64Array>);
      return read.columnsFor({ rows: raw.rows, keyColumns }, moments?.values);
    },
    notes: (origin) => read.notes(origin),
  };
}

/** The keys that a record must have, apart from those of its related tables. */
export function recordColumns({ sources, related }: Layout): string[] {
  const moment = related && momentColumn(related);
  return [...sources, ...(moment ? [moment] : [])].map(({ name }) => name);
}

/** For each related table, its key in a record and the keys that its rows must have. */
export function nestedColumns({ related }: Layout): [field: string, columns: string[]][] {
  return (related?.tables ?? []).map((table) => [table.field, columnsToRead(table).map(({ name }) => name)]);
}

/** The column that was taken as the moment, or false if none was. Undefined if no related table has a time. */
export function momentOf({ related }: Layout): string | false | undefined {
  return related?.tables.some(({ time }) => time) ? (momentColumn(related)?.name ?? false) : undefined;
}
