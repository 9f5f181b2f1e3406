import { textOf, type Table } from "@foldfarm/core";
import { statedMissing, textColumn, toNumbers, type Reading } from "@foldfarm/data";
import { applyLayout } from "./apply.ts";
import { requireColumns, type Layout, type SourceColumn } from "./layout.ts";
import { percentRowsOf, type LaterColumn } from "./scale.ts";

type Row = Readonly<Record<string, unknown>>;

function rawColumn(records: readonly Row[], { name, type }: SourceColumn, reading: Reading): LaterColumn {
  const cells = records.map((record) => (Object.hasOwn(record, name) ? record[name] : undefined));
  if (type.kind !== "number") return textColumn(name, cells.length, (row) => textOf(cells[row], name));
  const isNumber = (cell: unknown): cell is number => typeof cell === "number";
  if (cells.every(isNumber)) return { kind: "numeric", name, values: Float64Array.from(cells) };
  // Numbers do not pass through text, where a neighbour's decimal comma could change how they read.
  const texts = textColumn(name, cells.length, (row) =>
    isNumber(cells[row]) ? "" : textOf(cells[row], name),
  );
  const values = toNumbers(texts, reading);
  cells.forEach((cell, row) => isNumber(cell) && (values[row] = cell));
  return { kind: "numeric", name, values, percentRows: percentRowsOf(texts) };
}

/**
 * Rows in memory, by column name. Null is missing, as is a key that only some rows have; a key that none has
 * is an error. Keep the layout object between calls: its recipes are compiled once.
 */
export async function prepareRecords(records: readonly Row[], layout: Layout): Promise<Table> {
  const origin = "the rows";
  const names = layout.sources.map(({ name }) => name);
  if (records.length > 0 && !names.every((name) => Object.hasOwn(records[0], name))) {
    requireColumns(origin, names, records.flatMap(Object.keys));
  }
  const { missing, decimal, shownDecimal } = layout;
  const reading = { origin, missing: statedMissing(missing), statedDecimal: decimal, shownDecimal };
  const columns = layout.sources.map((source) => rawColumn(records, source, reading));
  return applyLayout(layout, { rows: records.length, columns }, reading);
}
