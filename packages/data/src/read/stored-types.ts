import { listNames } from "@foldfarm/core";
import { quoteName } from "../duckdb/database.ts";
import type { Selected } from "../duckdb/select.ts";
import type { DataFile } from "../file.ts";
import type { DecimalMark } from "../typing/numbers.ts";
import type { ColumnRequest } from "./source.ts";

const NUMERIC_TYPE = /^(U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|BOOLEAN|DECIMAL\([\d, ]+\))$/;

export const isNumericType = (type: string): boolean => NUMERIC_TYPE.test(type);

/** Selects the column `stored` of a file that has types of its own. Numbers that are read as text are spelled with `mark`. */
export function selectStored(
  { name, asText }: ColumnRequest,
  stored: string,
  type: string,
  mark: DecimalMark,
): Selected {
  const column = quoteName(stored);
  if (!isNumericType(type)) return { name, sql: column, asText: true };
  return {
    name,
    sql: asText && mark !== "." ? `replace(${column}::VARCHAR, '.', '${mark}')` : column,
    asText,
  };
}

export function binaryNotes(file: DataFile, names: readonly string[]): string[] {
  return names.length > 0
    ? [`Left out of ${JSON.stringify(file.name)} as binary data: ${listNames(names)}.`]
    : [];
}
