import type { DataFile } from "./file.ts";
import { openTable, readAll } from "./read/open.ts";
import type { RawColumn } from "./read/source.ts";
import type { Reading } from "./typing/column-type.ts";
import { presentLevels, toNumbers } from "./typing/convert.ts";
import { textsOf } from "./typing/levels.ts";
import { statedMissing } from "./typing/missing.ts";
import { parseNumber } from "./typing/numbers.ts";

/** Numbers, with NaN where one is missing or infinite; or trimmed text, blank where there is none. */
export interface FileColumn {
  readonly name: string;
  readonly values: Float64Array | string[];
}

function valuesOf(column: RawColumn, asText: boolean, reading: Reading): FileColumn["values"] {
  if (column.kind === "numeric") return toNumbers(column, reading);
  const isNumber = (text?: string): boolean => text === undefined || parseNumber(text, ".") !== undefined;
  return !asText && presentLevels(column, reading).every(isNumber)
    ? toNumbers(column, reading)
    : textsOf(column);
}

/**
 * A file's columns, none left out: numbers where every cell is one, else text. Columns named in `text` keep
 * their spelling, as ids and labels must; the file need not have them. A bare array's columns are "0", "1"…
 */
export async function readColumns(
  file: DataFile,
  { text = [] }: { text?: readonly string[] } = {},
): Promise<FileColumn[]> {
  const source = await openTable(file);
  const requests = source.names.map((name) => ({ name, asText: text.includes(name) }));
  const { columns } = await readAll(file, source, requests);
  const reading = {
    origin: JSON.stringify(file.name),
    missing: statedMissing([]),
    shownDecimal: source.shownDecimal,
  };
  return columns.map((column, index) => ({
    name: column.name,
    values: valuesOf(column, requests[index].asText, reading),
  }));
}
