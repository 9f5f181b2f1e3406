import type { CategoryColumn, Column } from "@foldfarm/core";
import { textColumn } from "../read/memory.ts";
import type { RawColumn } from "../read/source.ts";
import { badCells } from "./bad-cells.ts";
import type { CategoryType, ColumnType, DateType, NumberType, Reading } from "./column-type.ts";
import { numberAsDate, SERIAL_ZERO } from "./date-numbers.ts";
import { parseDate, mayDependOnOrder } from "./dates.ts";
import { parseSeconds, SECONDS_AN_HOUR } from "./durations.ts";
import { canonicalLevel, countLevels, renameLevels, spreadLevels } from "./levels.ts";
import { isMissingNumber, isUsualMissing } from "./missing.ts";
import { notationNamed } from "./notations/registry.ts";
import { notA, numberParser, type Parsed, type Texts } from "./parsers.ts";
import { respellerFor } from "./spellings.ts";

const UNCLEAR_ORDER =
  'may have the day or the month first. Write it as year-month-day, or give the column "date_dmy" or "date_mdy" under "data.types".';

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
  parserFor: (texts: Texts) => (text: string) => Parsed,
): Float64Array {
  const texts = presentLevels(column, reading);
  const parse = parserFor(texts);
  const parsed = texts.map((text) => (text === undefined ? NaN : parse(text)));
  if (parsed.some((value) => typeof value === "string")) {
    const counts = countLevels(column);
    const bad = [...parsed.keys()].filter((code) => typeof parsed[code] === "string" && counts[code] > 0);
    const errors = [...new Set(bad.map((code) => parsed[code] as string))].map((problem) =>
      badCells(
        column,
        bad.filter((code) => parsed[code] === problem),
        reading,
        problem,
      ),
    );
    if (errors.length > 0)
      throw Object.assign(errors[0], { message: errors.map(({ message }) => message).join("\n") });
  }
  return spreadLevels(column.codes, parsed as number[], NaN, new Float64Array(column.codes.length));
}

function parseNumbers(column: CategoryColumn, { notation }: NumberType, reading: Reading): Float64Array {
  return parseLevels(column, reading, (texts) =>
    notation
      ? notationNamed(notation.name).parser(notation.variant, texts, reading)
      : numberParser(texts, reading),
  );
}

/** A cell in a column of dates that is not written as one. */
function parseOtherDate(text: string, { zone }: DateType): number | undefined {
  if (zone) return /^\d+([.,]\d+)?$/.test(text) ? numberAsDate(Number(text.replace(",", "."))) : undefined;
  // Release 0.1.0 took a workbook's times of day for dates on the spreadsheet's day zero, and its models expect that.
  const seconds = /^\d+:\d\d:\d\d/.test(text) ? parseSeconds(text, "hours:minutes") : undefined;
  return seconds === undefined ? undefined : SERIAL_ZERO + seconds / (24 * SECONDS_AN_HOUR);
}

function parseDates(column: CategoryColumn, type: DateType, reading: Reading): Float64Array {
  const { order, zone } = type;
  return parseLevels(column, reading, () => (text) => {
    const days = parseDate(text, order ?? "dmy", zone);
    const monthFirst = order || !mayDependOnOrder(text) ? undefined : parseDate(text, "mdy", zone);
    if (days !== undefined && monthFirst !== undefined && days !== monthFirst) return UNCLEAR_ORDER;
    return days ?? monthFirst ?? parseOtherDate(text, type) ?? notA("date");
  });
}

/** The cells as text, whichever way the file's reader gave them. */
function asText(column: RawColumn): CategoryColumn {
  if (column.kind === "category") return column;
  const { name, values } = column;
  return textColumn(name, values.length, (row) => (Number.isNaN(values[row]) ? "" : String(values[row])));
}

/** Finite doubles, or NaN. A column that is already numbers is changed in place. */
export function toNumbers(
  column: RawColumn,
  reading: Reading,
  type: NumberType = { kind: "number" },
): Float64Array {
  const values = column.kind === "numeric" ? column.values : parseNumbers(column, type, reading);
  const missing = [...reading.missing.numbers, ...(type.sentinels ?? [])];
  // Stated values and sentinels lie far from the rest, so most values need only be compared with the nearest two.
  const below = Math.max(...missing.filter((value) => value <= 0));
  const above = Math.min(...missing.filter((value) => value > 0));
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value > below && value < above) continue;
    if (!Number.isFinite(value) || missing.includes(value)) values[row] = NaN;
  }
  return values;
}

export function toCategory(
  column: RawColumn,
  { spellings }: CategoryType,
  { missing }: Reading,
): CategoryColumn {
  const respell = spellings && respellerFor(spellings);
  return renameLevels(asText(column), (level) => {
    const text = level.trim();
    if (isUsualMissing(text) || missing.has(text)) return undefined;
    return respell ? respell(canonicalLevel(text)) : canonicalLevel(text);
  });
}

/** Dates become days since 1970. Categories must have been read as text, or their numbers lose their spelling. */
export function convertColumn(column: RawColumn, type: ColumnType, reading: Reading): Column<Float64Array> {
  if (type.kind === "category") return toCategory(column, type, reading);
  const values =
    type.kind === "number" ? toNumbers(column, reading, type) : parseDates(asText(column), type, reading);
  return { kind: "numeric", name: column.name, values };
}

/** Whether a column of this type must be read as text. */
export function needsText(type: ColumnType): boolean {
  return (
    type.kind !== "number" ||
    (type.notation !== undefined && !notationNamed(type.notation.name).takesBareNumbers)
  );
}
