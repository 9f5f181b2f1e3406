import { InputError, type Table } from "@foldfarm/core";
import { statedMissing, textColumn, toNumbers, type RawColumn, type Reading } from "@foldfarm/data";
import { applyLayout } from "./apply.ts";
import { requireColumns, type Layout, type SourceColumn } from "./layout.ts";

type Row = Readonly<Record<string, unknown>>;

function cellText(value: unknown, name: string): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "string") return value;
  if (typeof value === "number" || typeof value === "bigint" || typeof value === "boolean")
    return String(value);
  if (value instanceof Date) return value.toJSON() ?? "";
  throw new InputError(
    `A row's ${JSON.stringify(name)} is a list or an object. Give a number, text, a boolean or null.`,
  );
}

function rawColumn(records: readonly Row[], { name, type }: SourceColumn, reading: Reading): RawColumn {
  const cells = records.map((record) => (Object.hasOwn(record, name) ? record[name] : undefined));
  if (type.kind !== "number") return textColumn(name, cells.length, (row) => cellText(cells[row], name));
  const isNumber = (cell: unknown): cell is number => typeof cell === "number";
  // Numbers do not pass through text, where a neighbour's decimal comma could change how they read.
  const values = cells.every(isNumber)
    ? new Float64Array(cells.length)
    : toNumbers(
        textColumn(name, cells.length, (row) => (isNumber(cells[row]) ? "" : cellText(cells[row], name))),
        reading,
      );
  cells.forEach((cell, row) => isNumber(cell) && (values[row] = cell));
  return { kind: "numeric", name, values };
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
