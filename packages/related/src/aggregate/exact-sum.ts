import { power } from "@foldfarm/core";

/**
 * A sum of floats depends on the order of its terms, and DuckDB's order depends on its threads. So each value is split
 * into digits of a fixed base, as in long addition. Digits are whole numbers whose sums a double holds exactly, in any
 * order, and the digits' sums are joined only at the end.
 */

/** A table has at most 2^24 rows, which leaves 29 of a double's 53 bits for a digit. */
const DIGIT_BITS = 29;
/** One digit is worth 2^-8, so that whole numbers up to two million need no other. */
const ANCHOR_BIT = -8;
const FLOAT_BITS = 24;

/** Every value is a multiple of 2^`lowest`, and is less than 2^`highest` in size. */
export interface BitRange {
  readonly lowest: number;
  readonly highest: number;
}

export interface Digit {
  /** SQL for the digit's sum over a group. */
  readonly sql: string;
  readonly worth: number;
}

/** The range errs wide. Digits that it adds are zero in every value, and change no sum. */
export function bitRangeOf(values: Float32Array): BitRange {
  let [least, most, isWhole] = [Infinity, 1, true];
  for (let row = 0; row < values.length; row++) {
    const size = Math.abs(values[row]);
    if (size > most) most = size;
    if (size > 0 && size < least) least = size;
    if (isWhole && size % 1 > 0) isWhole = false;
  }
  return {
    lowest: isWhole ? 0 : Math.floor(Math.log2(least)) - FLOAT_BITS,
    highest: Math.floor(Math.log2(most)) + 2,
  };
}

/** The digits of a DOUBLE expression, least first. */
export function digitsOf(expression: string, { lowest, highest }: BitRange): Digit[] {
  const above = (bit: number): string => `trunc(${expression} * pow(2, ${-bit}))`;
  const digits: Digit[] = [];
  const first = ANCHOR_BIT + DIGIT_BITS * Math.floor((lowest - ANCHOR_BIT) / DIGIT_BITS);
  for (let bit = first; bit < highest; bit += DIGIT_BITS) {
    const next = bit + DIGIT_BITS;
    const digit = next < highest ? `${above(bit)} - ${above(next)} * pow(2, ${DIGIT_BITS})` : above(bit);
    digits.push({ sql: `coalesce(sum(${digit}), 0)`, worth: power(2, bit) });
  }
  return digits;
}

/** Joins each row's digit sums into one number. */
export function joinDigits(digits: readonly Digit[], sums: readonly Float64Array[]): Float64Array {
  const joined = new Float64Array(sums[0].length);
  digits.forEach(({ worth }, digit) => {
    const values = sums[digit];
    for (let row = 0; row < joined.length; row++) joined[row] += worth * values[row];
  });
  return joined;
}
