import { stat } from "node:fs/promises";
import { InputError } from "@foldfarm/core";
import { formatOf, unreadable, type DataFile } from "../file.ts";
import { checkSize } from "../limits.ts";
import { openCsv } from "./csv.ts";
import { openJsonLines } from "./json-lines.ts";
import { openNpy } from "./npy.ts";
import { openParquet } from "./parquet.ts";
import type { ColumnRequest, DecimalMarks, RawTable, TableSource } from "./source.ts";
import { refuseTotalRow } from "./total-row.ts";

/** Reads a table's header. */
export async function openTable(file: DataFile, marks: DecimalMarks = {}): Promise<TableSource> {
  const format = formatOf(file.name);
  const status = await stat(file.path).catch(() => undefined);
  if (!status?.isFile()) throw unreadable(file, "there is no such file. Check its name and folder.");
  if (status.size === 0) throw unreadable(file, "it is empty. Give a table with a header and rows.");
  const open = {
    csv: () => openCsv(file, status.size, marks),
    jsonl: () => openJsonLines(file, marks.stated),
    feather: async () => (await import("./feather.ts")).openFeather(file, status.size, marks.stated),
    parquet: () => openParquet(file, marks.stated),
    xlsx: async () => (await import("./xlsx.ts")).openWorkbook(file, status.size, marks.stated),
    npy: () => openNpy(file, marks.stated),
  }[format];
  const source = await open();
  checkSize(JSON.stringify(file.name), 0, source.names.length);
  return source;
}

function noRows(file: DataFile): InputError {
  return new InputError(`${JSON.stringify(file.name)} has a header but no rows. Give a table with rows.`);
}

/** Every row at once. There is at least one, and no more than the limits allow. */
export async function readAll(
  file: DataFile,
  source: TableSource,
  columns: readonly ColumnRequest[],
): Promise<RawTable> {
  checkSize(JSON.stringify(file.name), source.rowsAtLeast, columns.length);
  for await (const table of source.read(columns)) {
    checkSize(JSON.stringify(file.name), table.rows + table.emptyRows, columns.length);
    refuseTotalRow(file, table);
    if (table.rows > 0) return table;
  }
  throw noRows(file);
}

/** Every row, in batches of about `batchRows`. There is at least one batch, and none is empty. */
export async function* readBatches(
  file: DataFile,
  source: TableSource,
  columns: readonly ColumnRequest[],
  batchRows: number,
): AsyncGenerator<RawTable> {
  let held: RawTable | undefined;
  for await (const table of source.read(columns, batchRows)) {
    if (table.rows === 0) continue;
    if (held) yield held;
    held = table;
  }
  if (!held) throw noRows(file);
  refuseTotalRow(file, held);
  yield held;
}
