import { InputError, type Column } from "@foldfarm/core";
import { joinTable, type Asking, type RelatedRows } from "./join.ts";
import { featureName, type RelatedLayout, type TableLayout, type TypedName } from "./layout.ts";
import { requireTime } from "./times.ts";

/** The layout with one moment for all rows, such as today, in place of the one that it was trained with. */
export function atMoment(layout: RelatedLayout, moment: string | number | undefined): RelatedLayout {
  if (moment === undefined) return layout;
  const time = layout.tables.find((table) => table.time)?.time;
  if (!time)
    throw new InputError("This model has no related table with a time, so it takes no moment. Leave it out.");
  if (layout.moment && "column" in layout.moment) {
    throw new InputError(
      `This model predicts each row at its own ${JSON.stringify(layout.moment.column.name)}, so it takes no other ` +
        `moment. Put the moment in that column.`,
    );
  }
  return { ...layout, moment: { time: requireTime(moment, time) } };
}

/** The main table's column that holds each row's moment, if one does. */
export function momentColumn({ moment }: RelatedLayout): TypedName | undefined {
  return moment && "column" in moment ? moment.column : undefined;
}

/** `own` is the rows' `momentColumn`. */
export function momentsOf(
  { moment }: RelatedLayout,
  rows: number,
  own?: Float64Array,
): Float64Array | undefined {
  return moment && "time" in moment ? new Float64Array(rows).fill(moment.time) : own;
}

/** The columns to read from a related table, apart from its key. */
export function columnsToRead({ time, columns }: TableLayout): TypedName[] {
  return time ? [...columns, time] : [...columns];
}

/** `typed` are the table's `columnsToRead`. */
export function relatedRows(
  table: TableLayout,
  keys: Int32Array,
  keyCount: number,
  typed: readonly Column<Float64Array>[],
): RelatedRows {
  const last = typed.at(-1);
  const times = table.time && last?.kind === "numeric" ? last.values : undefined;
  return { keys, keyCount, times, columns: typed.slice(0, table.columns.length) };
}

/** The columns that the table gave the training rows, for other rows. */
export async function featuresOf(
  table: TableLayout,
  rows: RelatedRows,
  asking: Asking,
): Promise<Column<Float64Array>[]> {
  const all = new Map((await joinTable(table, rows, asking)).map((column) => [column.name, column]));
  return table.features.map((name) => ({ ...all.get(name)!, name: featureName(table, name) }));
}
