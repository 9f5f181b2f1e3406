import { parseNumber } from "./numbers.ts";

const DIGITS = /^\d+([.-]\d+)*$/;
/** Digits with capitals before, among or after them: V56, E849.7, 85123A, 2A004. */
const LETTERED = /^(?=.*\d)(?=.*[A-Z])[A-Z\d]+([-./_ ][A-Z\d]+)*$/;
/** 02134-1021 among postcodes, or 1.2.3 among section numbers. */
const JOINED_DIGITS = /^\d{4,}-\d+$|^\d+(\.\d{1,2}){2,}$/;
/** The same in lower case, but for the letters that are slips for 1 and 0. */
const LOWER_CASE = /^(?![lo])[a-z]{1,2}\d[\d.]*$/;
const LONGEST_CODE = 20;

interface Cells {
  /** The distinct cells, without the missing ones. */
  readonly texts: readonly string[];
  readonly rows: number;
}

const repeats = ({ texts, rows }: Cells): boolean => texts.length <= rows / 2;

/**
 * Whether a column that is mostly numbers holds codes, as 250.01 and V56 are among diagnoses. `strays` are its cells
 * that are not numbers. One such cell among values that hardly repeat is more likely a slip, as 1O5 is.
 */
export function areMixedCodes(cells: Cells, strays: readonly string[]): boolean {
  const isCode = (text: string): boolean =>
    text.length <= LONGEST_CODE &&
    [LETTERED, LOWER_CASE, JOINED_DIGITS].some((shape) => shape.test(text)) &&
    !/^[\d.]+O[\dO.]*$/.test(text);
  const codes = strays.filter(isCode);
  if (2 * codes.length <= strays.length) return false;
  const others = new Set(strays);
  if (!cells.texts.every((text) => others.has(text) || DIGITS.test(text))) return false;
  return codes.length > 1 || (repeats(cells) && /^[A-Z]/.test(codes[0]));
}

/**
 * Whether numbers that a file declares to be text are codes. They are, unless they are evidently amounts that were
 * saved as text: as a category, those would be of no use.
 */
export function areStoredCodes(cells: Cells): boolean {
  const { texts } = cells;
  if (texts.length === 0 || !texts.every((text) => DIGITS.test(text))) return false;
  if (texts.some((text) => /^0\d/.test(text))) return true;
  if (!texts.some((text) => text.includes(".")))
    return repeats(cells) || texts.every(({ length }) => length === texts[0].length && length > 3);
  // Versions 1.1 and 1.10 are one number.
  return repeats(cells) && new Set(texts.map((text) => parseNumber(text, "."))).size < texts.length;
}
