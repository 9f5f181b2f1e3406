// A spreadsheet runs a cell that starts with one of a few signs, and shows it as text if an apostrophe comes first.

/** Leading blanks do not help, since some spreadsheets trim them. The full-width signs count in East Asian ones. */
const STARTS_FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
/** Signed numbers and bare signs, which a spreadsheet only displays. */
const HARMLESS = /^ *(?:[+-][$€£]?[.,]?\d[\d.,]*(?:e[+-]?\d+)?%?|[+-]+) *$/i;

export function looksLikeFormula(text: string): boolean {
  return STARTS_FORMULA.test(text) && !HARMLESS.test(text);
}

export function guardFormula(text: string): string {
  return looksLikeFormula(text) ? `'${text}` : text;
}

/** Undoes `guardFormula`, so that ids and labels in our own files match those that they were written from. */
export function unguardFormula(text: string): string {
  return text.startsWith("'") && looksLikeFormula(text.slice(1)) ? text.slice(1) : text;
}
