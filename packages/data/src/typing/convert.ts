import { InputError, type CategoryColumn, type Column } from "@foldfarm/core";
import type { RawColumn } from "../read/source.ts";
import { parseDate, type DateOrder } from "./dates.ts";
import { canonicalLevel, renameLevels, spreadLevels } from "./levels.ts";
import { isMissingNumber, isUsualMissing, type StatedMissing } from "./missing.ts";
import { readsBothWays, parseNumber, shownDecimalMark, type DecimalMark } from "./numbers.ts";

/** Plain data: it is saved with a model, to read later rows as the training rows were read. */
export type ColumnType =
  | { readonly kind: "number"; readonly sentinels?: readonly number[] }
  | { readonly kind: "date"; readonly order?: DateOrder }
  | { readonly kind: "category" };

/** Where cells come from, and how it spells them. */
export interface Reading {
  /** For messages: a file's quoted name, or "the rows". */
  readonly origin: string;
  readonly missing: StatedMissing;
  readonly statedDecimal?: DecimalMark;
  /** The mark that the table's first rows show. */
  readonly shownDecimal?: DecimalMark;
  /** Rows in earlier batches. */
  readonly rowsBefore?: number;
}

/** `problem` follows "which", and ends with the remedy. */
export function badCell(column: CategoryColumn, code: number, reading: Reading, problem: string): InputError {
  const row = (reading.rowsBefore ?? 0) + column.codes.indexOf(code) + 1;
  const value = JSON.stringify(column.levels[code].trim().slice(0, 60));
  return new InputError(
    `Row ${row} of ${reading.origin} has ${value} in column ${JSON.stringify(column.name)}, which ${problem}`,
  );
}

/** Each level as trimmed text, or undefined where it would stand for a missing number or date. */
export function presentLevels({ levels }: CategoryColumn, { missing }: Reading): (string | undefined)[] {
  return levels.map((level) => {
    const text = level.trim();
    return isMissingNumber(text) || missing.has(text) ? undefined : text;
  });
}

function parseLevels(
  column: CategoryColumn,
  reading: Reading,
  noun: string,
  parserFor: (texts: readonly (string | undefined)[]) => (text: string, code: number) => number | undefined,
): Float64Array {
  const texts = presentLevels(column, reading);
  const parse = parserFor(texts);
  const values = texts.map((text, code) => {
    const value = text === undefined ? NaN : parse(text, code);
    if (value !== undefined || !column.codes.includes(code)) return value ?? NaN;
    throw badCell(column, code, reading, `is not a ${noun}. Correct it, or list it under "data.missing".`);
  });
  return spreadLevels(column.codes, values, NaN, new Float64Array(column.codes.length));
}

function parseNumbers(column: CategoryColumn, reading: Reading): Float64Array {
  return parseLevels(column, reading, "number", (texts) => {
    const own = shownDecimalMark(texts.filter((text) => text !== undefined));
    const isDisputed = own && reading.shownDecimal && own !== reading.shownDecimal;
    const mark = reading.statedDecimal ?? (isDisputed ? undefined : (own ?? reading.shownDecimal));
    return (text, code) => {
      const isClear = mark || (!isDisputed && !text.includes(",")) || !readsBothWays(text);
      if (isClear) return parseNumber(text, mark ?? ".");
      const remedy = 'Set "data.decimal" to the decimal mark, "." or ",".';
      throw badCell(column, code, reading, `may have decimals or grouped thousands. ${remedy}`);
    };
  });
}

function parseDates(column: CategoryColumn, order: DateOrder | undefined, reading: Reading): Float64Array {
  return parseLevels(column, reading, "date", () => (text, code) => {
    if (order) return parseDate(text, order);
    const [dayFirst, monthFirst] = [parseDate(text, "dmy"), parseDate(text, "mdy")];
    if (dayFirst === undefined || monthFirst === undefined || dayFirst === monthFirst)
      return dayFirst ?? monthFirst;
    const remedy =
      'Write it as year-month-day, or give the column "date_dmy" or "date_mdy" under "data.types".';
    throw badCell(column, code, reading, `may have the day or the month first. ${remedy}`);
  });
}

/** Finite doubles, or NaN. A column that is already numbers is changed in place. */
export function toNumbers(
  column: RawColumn,
  reading: Reading,
  sentinels: readonly number[] = [],
): Float64Array {
  const values = column.kind === "numeric" ? column.values : parseNumbers(column, reading);
  const missing = [...reading.missing.numbers, ...sentinels];
  // Stated values and sentinels are usually far below the rest, so most values need one comparison.
  const highest = Math.max(...missing);
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (!Number.isFinite(value) || (value <= highest && missing.includes(value))) values[row] = NaN;
  }
  return values;
}

function toCategory(column: CategoryColumn, { missing }: Reading): CategoryColumn {
  return renameLevels(column, (level) => {
    const text = level.trim();
    return isUsualMissing(text) || missing.has(text) ? undefined : canonicalLevel(text);
  });
}

/** Dates become days since 1970. Dates and categories must have been read as text. */
export function convertColumn(column: RawColumn, type: ColumnType, reading: Reading): Column<Float64Array> {
  const { name } = column;
  if (type.kind === "number")
    return { kind: "numeric", name, values: toNumbers(column, reading, type.sentinels) };
  if (type.kind === "category") return toCategory(column as CategoryColumn, reading);
  return { kind: "numeric", name, values: parseDates(column as CategoryColumn, type.order, reading) };
}
