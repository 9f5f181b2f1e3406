const EVERYWHERE = new Set([
  ...["", "na", "n/a", "n.a.", "nan", "nat", "null", "<na>", "\\n", "?"],
  ...["#n/a", "#div/0!", "#value!", "#num!", "#ref!", "#name?", "#null!"],
]);
/** Each of these can be a level of its own, as "None" is among kinds of garage. */
const AMONG_NUMBERS = new Set(["none", "nil", "missing", "-", "--", "–", "—", ".", "-nan"]);
const LONGEST_SPELLING = 7;

/** `text` is trimmed. */
export function isUsualMissing(text: string): boolean {
  return text.length <= LONGEST_SPELLING && EVERYWHERE.has(text.toLowerCase());
}

/** Whether trimmed `text` means missing in a column of numbers or dates. */
export function isMissingNumber(text: string): boolean {
  return isUsualMissing(text) || (text.length <= LONGEST_SPELLING && AMONG_NUMBERS.has(text.toLowerCase()));
}

export interface StatedMissing {
  readonly numbers: readonly number[];
  has(text: string): boolean;
}

/** The user's own missing values. A number matches in any spelling. */
export function statedMissing(values: readonly (string | number)[]): StatedMissing {
  const texts = new Set(values.map((value) => String(value).trim()));
  const numbers = [...texts].filter(Boolean).map(Number).filter(Number.isFinite);
  return {
    numbers,
    has: (text) => texts.has(text) || (numbers.length > 0 && text !== "" && numbers.includes(Number(text))),
  };
}
