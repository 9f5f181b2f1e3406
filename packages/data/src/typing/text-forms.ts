import type { CategoryColumn } from "@foldfarm/core";
import { badCells } from "./bad-cells.ts";
import { areMixedCodes, areStoredCodes } from "./codes.ts";
import type { ColumnType, DateType, NumberType, Reading } from "./column-type.ts";
import { presentLevels } from "./convert.ts";
import { findDoubtfulDate, findZoneRule, parseDate, shownOrder } from "./dates.ts";
import { countLevels } from "./levels.ts";
import { notations } from "./notations/registry.ts";
import { parseNumber } from "./numbers.ts";

/** From this share of numbers or dates up, the other cells are more likely slips than levels. */
const NEARLY_ALL = 0.9;
/** So few distinct numbers beside some text, as in 0, 1, 2 and "3+", are a category's levels. */
const MOST_NUMERIC_LEVELS = 10;

/** A column of text, by level. A level that is missing or that no row has is undefined in `texts`. */
interface Cells {
  readonly column: CategoryColumn;
  readonly texts: readonly (string | undefined)[];
  readonly counts: Int32Array;
  readonly filled: number;
}

/** One way in which text may spell numbers or dates. */
interface Form {
  readonly noun: string;
  fits(text: string): boolean;
  type(): NumberType | DateType;
}

/** How well a form fits: the share of filled rows that it reads, and the levels that it does not. */
interface Fit {
  readonly form: Form;
  readonly share: number;
  readonly strays: number[];
}

function cellsOf(column: CategoryColumn, reading: Reading): Cells {
  const counts = countLevels(column);
  const texts = presentLevels(column, reading).map((text, code) => (counts[code] > 0 ? text : undefined));
  const filled = texts.reduce((sum, text, code) => sum + (text === undefined ? 0 : counts[code]), 0);
  return { column, texts, counts, filled };
}

/** Undefined as soon as more than half of the rows fail `fits`. */
function straysOf(
  { texts, counts, filled }: Cells,
  fits: (text: string) => boolean,
): Omit<Fit, "form"> | undefined {
  const strays: number[] = [];
  let strayRows = 0;
  for (const [code, text] of texts.entries()) {
    if (text === undefined || fits(text)) continue;
    strays.push(code);
    if ((strayRows += counts[code]) > filled / 2) return undefined;
  }
  return { strays, share: 1 - strayRows / filled };
}

function dateType({ column, texts }: Cells, reading: Reading): DateType {
  const doubtful = findDoubtfulDate(texts);
  if (!doubtful) return { kind: "date", order: shownOrder(texts), zone: findZoneRule(texts) };
  const remedy =
    'Write the year in full. Or give the column "date_dmy" or "date_mdy" under "data.types", for years from 1969 to 2068.';
  throw badCells(column, [doubtful.at], reading, `${doubtful.doubt}. ${remedy}`);
}

/** In order of preference. Each is worked out only if those before it leave some cell unread. */
function* formsOf(cells: Cells, reading: Reading, withDates: boolean): Generator<Form> {
  const { texts, counts } = cells;
  yield {
    noun: "number",
    fits: (text) => parseNumber(text, ".") !== undefined,
    type: () => ({ kind: "number" }),
  };
  if (withDates && straysOf(cells, (text) => /\d/.test(text))) {
    const fits = (text: string): boolean => (parseDate(text, "dmy") ?? parseDate(text, "mdy")) !== undefined;
    yield { noun: "date", fits, type: () => dateType(cells, reading) };
  }
  for (const notation of notations) {
    const variant = notation.recognise(texts, counts);
    if (variant === undefined) continue;
    yield {
      noun: notation.noun(variant),
      fits: (text) => notation.fits(text, variant),
      type: () => ({ kind: "number", notation: { name: notation.name, variant } }),
    };
  }
}

function bestFit(cells: Cells, reading: Reading, withDates: boolean): Fit | undefined {
  let best: Fit | undefined;
  for (const form of formsOf(cells, reading, withDates)) {
    const fit = straysOf(cells, (text) => form.fits(text));
    if (fit?.strays.length === 0) return { ...fit, form };
    if (fit && fit.share > (best?.share ?? 0)) best = { ...fit, form };
  }
  return best;
}

/** Whether the cells that fit are amounts or dates that hardly repeat. As a category, they would be left out like ids. */
function areMeasurements({ texts, filled }: Cells, { form }: Fit): boolean {
  const distinct = texts.filter((text) => text !== undefined);
  if (distinct.length < NEARLY_ALL * filled) return false;
  // Whole numbers and numbers with a letter may well be ids, as ticket numbers are.
  return distinct.filter((text) => /\d[-.,:/ ]./.test(text) && form.fits(text)).length >= distinct.length / 2;
}

/** The type of a column of text that is stated to hold numbers. */
export function statedNumberType(column: CategoryColumn, reading: Reading): ColumnType {
  return bestFit(cellsOf(column, reading), reading, false)?.form.type() ?? { kind: "number" };
}

/** Whether a column's cells are digits that the file declares to be text, and that are not amounts. */
export function holdsStoredCodes(column: CategoryColumn, reading: Reading): boolean {
  if (!reading.storedAsText?.has(column.name)) return false;
  const { texts, filled } = cellsOf(column, reading);
  return areStoredCodes({ texts: texts.filter((text) => text !== undefined), rows: filled });
}

/** The type that a column's text shows. Refuses the odd cells of a column that is nearly all numbers, dates or times. */
export function inferFromText(column: CategoryColumn, reading: Reading, notes: string[]): ColumnType {
  const cells = cellsOf(column, reading);
  const fit = bestFit(cells, reading, true);
  if (!fit) return { kind: "category" };
  const { form, share, strays } = fit;
  if (strays.length === 0) return form.type();

  const name = JSON.stringify(column.name);
  const texts = cells.texts.filter((text) => text !== undefined);
  const strayTexts = strays.map((code) => cells.texts[code]!);
  const example = JSON.stringify(strayTexts[0].slice(0, 60));
  if (areMixedCodes({ texts, rows: cells.filled }, strayTexts)) {
    notes.push(`${name} is read as a category: it has codes such as ${example} among its numbers.`);
  } else if (
    (share >= NEARLY_ALL || areMeasurements(cells, fit)) &&
    texts.length - strays.length > MOST_NUMERIC_LEVELS
  ) {
    const remedy =
      'Correct it, list it under "data.missing", or make the column a "category" under "data.types".';
    throw badCells(
      column,
      strays,
      reading,
      `is not a ${form.noun} as ${share >= NEARLY_ALL ? "nearly all" : "most of"} the others are. ${remedy}`,
    );
  } else {
    notes.push(
      `${name} is read as a category: ${Math.floor(100 * share)}% of its cells are ${form.noun.replace(/^\w+/, "$&s")}, ` +
        `but it also has ${example}. If that means missing, list it under "data.missing".`,
    );
  }
  return { kind: "category" };
}
