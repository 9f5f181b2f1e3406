import type { Reading } from "./column-type.ts";
import { parseNumber, readsBothWays, shownDecimalMark } from "./numbers.ts";

/** A cell's value, or why it has none: a sentence that follows "which" and ends with the remedy. */
export type Parsed = number | string;
/** A column's distinct cells, trimmed, with undefined for those that mean missing. */
export type Texts = readonly (string | undefined)[];

export const notA = (noun: string): string =>
  `is not a ${noun}. Correct it, or list it under "data.missing".`;
const UNCLEAR_MARK =
  'may have decimals or grouped thousands. Set "data.decimal" to the decimal mark, "." or ",".';

/** Reads numbers with the decimal mark that is stated, or else the one that `texts` and the table agree on. */
export function numberParser(texts: Texts, reading: Reading): (text: string) => Parsed {
  const own = shownDecimalMark(texts.filter((text) => text !== undefined));
  const isDisputed = own && reading.shownDecimal && own !== reading.shownDecimal;
  const mark = reading.statedDecimal ?? (isDisputed ? undefined : (own ?? reading.shownDecimal));
  return (text) => {
    const isClear = mark || (!isDisputed && !text.includes(",")) || !readsBothWays(text);
    return isClear ? (parseNumber(text, mark ?? ".") ?? notA("number")) : UNCLEAR_MARK;
  };
}

/** Whether most rows start with a number, but for a sign, a currency or the P of "PT5M". It is a quick first test. */
export function mostlyStartWithNumbers(texts: Texts, counts: Int32Array): boolean {
  let lead = 0;
  texts.forEach((text, code) => {
    if (text !== undefined) lead += /^\D{0,4}\d/.test(text) ? counts[code] : -counts[code];
  });
  return lead >= 0;
}
