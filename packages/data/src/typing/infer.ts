import type { CategoryColumn, Column, ColumnSettings } from "@foldfarm/core";
import type { RawColumn } from "../read/source.ts";
import {
  badCell,
  convertColumn,
  presentLevels,
  toNumbers,
  type ColumnType,
  type Reading,
} from "./convert.ts";
import { findDoubtfulDate, parseDate, type DateOrder } from "./dates.ts";
import { countLevels } from "./levels.ts";
import { parseNumber } from "./numbers.ts";

export type StatedType = NonNullable<ColumnSettings["types"]>[string];

export interface TypedColumn {
  readonly column: Column<Float64Array>;
  readonly type: ColumnType;
  readonly notes: readonly string[];
  /** The values, such as -9999, that it has and that were taken for missing. */
  readonly sentinelsFound?: readonly number[];
}

/** From this share of numbers or dates up, the other cells are more likely slips than levels. */
const NEARLY_ALL = 0.9;
/** So few distinct numbers beside some text, as in 0, 1, 2 and "3+", are a category's levels. */
const MOST_NUMERIC_LEVELS = 10;
const SENTINELS = [-999, -9999, -99999, -999999];

/** The share of filled cells that pass a test, the number of levels that do, and a level that does not. */
function survey(
  column: CategoryColumn,
  texts: readonly (string | undefined)[],
  passes: (text: string) => boolean,
): { share: number; distinct: number; stray: number } {
  const counts = countLevels(column);
  let [passing, filled, distinct, stray] = [0, 0, 0, -1];
  texts.forEach((text, code) => {
    if (text === undefined || counts[code] === 0) return;
    filled += counts[code];
    if (passes(text)) [passing, distinct] = [passing + counts[code], distinct + 1];
    else if (stray < 0) stray = code;
  });
  return { share: passing / filled, distinct, stray };
}

/** The order that the dates show, by a day past the 12th. */
function shownOrder(texts: readonly (string | undefined)[]): DateOrder | undefined {
  for (const text of texts) {
    const [dayFirst, monthFirst] = [parseDate(text ?? "", "dmy"), parseDate(text ?? "", "mdy")];
    if ((dayFirst === undefined) !== (monthFirst === undefined))
      return dayFirst === undefined ? "mdy" : "dmy";
  }
  return undefined;
}

function dateType(
  column: CategoryColumn,
  texts: readonly (string | undefined)[],
  reading: Reading,
): ColumnType {
  const doubtful = findDoubtfulDate(texts);
  if (!doubtful) return { kind: "date", order: shownOrder(texts) };
  const remedy =
    'Write the year in full. Or give the column "date_dmy" or "date_mdy" under "data.types", for years from 1969 to 2068.';
  throw badCell(column, doubtful.at, reading, `${doubtful.doubt}. ${remedy}`);
}

function inferFromText(column: CategoryColumn, reading: Reading, notes: string[]): ColumnType {
  const texts = presentLevels(column, reading);
  const readers = [
    ["number", (text: string) => parseNumber(text, ".")],
    ["date", (text: string) => parseDate(text, "dmy") ?? parseDate(text, "mdy")],
  ] as const;
  for (const [kind, read] of readers) {
    const { share, distinct, stray } = survey(column, texts, (text) => read(text) !== undefined);
    if (stray < 0) return kind === "date" ? dateType(column, texts, reading) : { kind };
    if (share >= NEARLY_ALL && distinct > MOST_NUMERIC_LEVELS) {
      const remedy =
        'Correct it, list it under "data.missing", or make the column a "category" under "data.types".';
      throw badCell(column, stray, reading, `is not a ${kind} as nearly all the others are. ${remedy}`);
    }
    if (share >= 0.5) {
      notes.push(
        `${JSON.stringify(column.name)} is read as a category: ${Math.floor(100 * share)}% of its cells are ` +
          `${kind}s, but it also has ${JSON.stringify(texts[stray]?.slice(0, 60))}. If that means missing, ` +
          `list it under "data.missing".`,
      );
    }
  }
  return { kind: "category" };
}

/**
 * Takes -999 and the like for missing where they lie far below all other values. They are recorded even if
 * the training rows have none, since later rows may.
 */
export function findSentinels(values: Float64Array): { sentinels: number[]; found: number[] } {
  let lowest = Infinity;
  const seen = new Set<number>();
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value <= SENTINELS[0] && SENTINELS.includes(value)) seen.add(value);
    else if (value < lowest) lowest = value;
  }
  const sentinels = SENTINELS.filter((sentinel) => sentinel < 5 * lowest);
  return { sentinels, found: sentinels.filter((sentinel) => seen.has(sentinel)) };
}

function statedType(column: RawColumn, stated: StatedType, reading: Reading): ColumnType {
  if (stated === "number" || stated === "category") return { kind: stated };
  if (stated !== "date") return { kind: "date", order: stated === "date_dmy" ? "dmy" : "mdy" };
  return { kind: "date", order: shownOrder(presentLevels(column as CategoryColumn, reading)) };
}

/** Decides a training column's type and converts it. With a stated type but `number`, it must be text. */
export function typeColumn(raw: RawColumn, reading: Reading, stated?: StatedType): TypedColumn {
  const notes: string[] = [];
  let type: ColumnType = { kind: "number" };
  if (stated) type = statedType(raw, stated, reading);
  else if (raw.kind === "category") type = inferFromText(raw, reading, notes);
  if (stated || type.kind !== "number") return { column: convertColumn(raw, type, reading), type, notes };
  const column = { kind: "numeric", name: raw.name, values: toNumbers(raw, reading) } as const;
  const { sentinels, found } = findSentinels(column.values);
  type = { kind: "number", sentinels };
  return {
    column: found.length > 0 ? convertColumn(column, type, reading) : column,
    type,
    notes,
    sentinelsFound: found,
  };
}
