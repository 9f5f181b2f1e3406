import type { Column } from "@foldfarm/core";
import { spreadLevels } from "@foldfarm/data";
import { aggregateChildren, type ChildRows, type MainRows } from "./aggregate/aggregate.ts";
import type { KeyedTimes } from "./aggregate/timeline.ts";
import type { TableDesign, TimeColumn } from "./layout.ts";
import { cutoffs } from "./times.ts";

/** A related table's rows, typed as its layout says. */
export interface RelatedRows {
  readonly keys: Int32Array;
  readonly keyCount: number;
  /** Absent if the table has no time. */
  readonly times?: Float64Array;
  readonly columns: readonly Column<Float64Array>[];
}

/** The main rows, as one related table sees them. */
export interface Asking {
  readonly keys: Int32Array;
  /** Absent if the rows have no moment. */
  readonly moments?: Float64Array;
  /** Where each row's history ends if it has no moment. By default, where the table ended in training. */
  readonly ends?: Float64Array;
}

/** Both sides with a time in every row, so that one way of aggregating serves tables with and without times. */
export function placeInTime(
  time: TimeColumn | undefined,
  related: RelatedRows,
  { keys, moments, ends }: Asking,
): { children: KeyedTimes; main: MainRows } {
  const constant = (value: number): Float64Array => new Float64Array(keys.length).fill(value);
  const times = related.times ?? new Float64Array(related.keys.length);
  if (!time || !moments) {
    const main = { keys, times: time ? (ends ?? constant(time.end)) : constant(1), hasMoment: false };
    return { children: { keys: related.keys, times }, main };
  }
  // A row with no time cannot be shown to be before the moment.
  const dated = related.keys.map((key, row) => (Number.isNaN(times[row]) ? -1 : key));
  return { children: { keys: dated, times }, main: { keys, times: cutoffs(moments, time), hasMoment: true } };
}

function joinParent({ keys, keyCount, columns }: RelatedRows, mainKeys: Int32Array): Column<Float64Array>[] {
  const rowOfKey = new Int32Array(keyCount).fill(-1);
  keys.forEach((key, row) => key >= 0 && (rowOfKey[key] = row));
  const rows = spreadLevels(mainKeys, rowOfKey, -1, new Int32Array(mainKeys.length));
  return columns.map((column) =>
    column.kind === "numeric"
      ? { ...column, values: spreadLevels(rows, column.values, NaN, new Float64Array(rows.length)) }
      : { ...column, codes: spreadLevels(rows, column.codes, -1, new Int32Array(rows.length)) },
  );
}

/** Every column that a related table can give the main rows. Their names lack the table's. */
export async function joinTable(
  table: TableDesign,
  related: RelatedRows,
  asking: Asking,
): Promise<Column<Float64Array>[]> {
  if (!table.children) return joinParent(related, asking.keys);
  const { children, main } = placeInTime(table.time, related, asking);
  return aggregateChildren(table, { ...related, ...children } satisfies ChildRows, main);
}
