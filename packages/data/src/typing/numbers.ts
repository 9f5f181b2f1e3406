export type DecimalMark = "." | ",";

const PLAIN = {
  ".": /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i,
  ",": /^[+-]?(\d+,?\d*|,\d+)(e[+-]?\d+)?$/i,
};
/** In thousands, or in the Indian way, in lakhs. */
const GROUPED = {
  ".": /^[+-]?[1-9]\d{0,2}(([,'’\s])\d{3}(\2\d{3})*|(,\d\d)+,\d{3})(\.\d*)?$/,
  ",": /^[+-]?[1-9]\d{0,2}([.'’\s])\d{3}(\1\d{3})*(,\d*)?$/,
};
const CURRENCY = /^([+-]?)\p{Sc}\s?|\s?\p{Sc}$/u;
const FULL_WIDTH_DIGIT = /[０-９]/;
const WORDS = new Map([
  ["true", 1],
  ["false", 0],
  ...["inf", "+inf", "infinity", "+infinity"].map((word) => [word, Infinity] as const),
  ...["-inf", "-infinity"].map((word) => [word, -Infinity] as const),
]);
/** Longer cells are never numbers, which also keeps the patterns quick. */
const LONGEST_NUMBER = 100;

export function isPlainNumber(text: string, mark: DecimalMark): boolean {
  return text.length <= LONGEST_NUMBER && PLAIN[mark].test(text);
}

function parseWith(text: string, mark: DecimalMark): number | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  if (PLAIN[mark].test(text)) return Number(mark === "." ? text : text.replace(",", "."));
  const isPercentage = text.endsWith("%");
  const bare = text
    .replace(/^\((.+)\)$/, "-$1")
    // Accounting systems put the minus last. After a single digit it is more likely a grade.
    .replace(/^(\d.*\d)-$/, "-$1")
    .replace("−", "-")
    .replace(CURRENCY, "$1")
    .replace(/\s?%$/, "");
  if (!PLAIN[mark].test(bare) && !GROUPED[mark].test(bare)) return undefined;
  const digits = bare.replace(mark === "." ? /[,'’\s]/g : /[.'’\s]/g, "").replace(",", ".");
  // Moving the point in the text gives the same double as 0.123 written out, which dividing does not.
  return isPercentage && !/e/i.test(digits)
    ? Number(`${digits}e-2`)
    : Number(digits) / (isPercentage ? 100 : 1);
}

/** Trimmed `text` as a number, or undefined. `mark` decides only cells such as 1,234 that read both ways. */
export function parseNumber(text: string, mark: DecimalMark): number | undefined {
  if (!/\d/.test(text)) {
    return FULL_WIDTH_DIGIT.test(text)
      ? parseNumber(text.normalize("NFKC"), mark)
      : WORDS.get(text.toLowerCase());
  }
  return parseWith(text, mark) ?? parseWith(text, mark === "." ? "," : ".");
}

/** The decimal mark of the cells that read only one way, if there are some and they agree. */
export function shownDecimalMark(texts: readonly string[]): DecimalMark | undefined {
  const shows = (mark: DecimalMark, other: DecimalMark): boolean =>
    texts.some(
      (text) =>
        // With neither the mark nor two separators of thousands, a cell reads the other way as well.
        (text.includes(mark) || text.indexOf(other) < text.lastIndexOf(other)) &&
        parseWith(text, mark) !== undefined &&
        parseWith(text, other) === undefined,
    );
  const [point, comma] = [shows(".", ","), shows(",", ".")];
  if (point === comma) return undefined;
  return point ? "." : ",";
}

/** Whether `text` is like 1,234 or 1.234: a thousand and more, or little over one. */
export function readsBothWays(text: string): boolean {
  const [point, comma] = [parseWith(text, "."), parseWith(text, ",")];
  return point !== undefined && comma !== undefined && point !== comma;
}
