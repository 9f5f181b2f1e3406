import type { CategoryColumn } from "@foldfarm/core";
import { compareText, countLevels } from "./levels.ts";

/** A column with more levels than this holds ids or prose, and its spellings are not worth saving with a model. */
const MOST_SPELLINGS = 10_000;
/** Codes such as "a" and "A" are told apart if the rarer spellings fill at least this share of their rows. */
const DELIBERATE_SHARE = 0.3;
/** Three letters or more, in lower case, in capitals, or with only the first a capital. */
const WORD = /(?<![\p{L}\d])(\p{L}\p{Ll}{2,}|\p{Lu}{3,})(?![\p{L}\d])/u;

/** Undoes what a word processor does to quotes, dashes and spaces. */
export function plainPunctuation(level: string): string {
  return level.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, "-").replace(/\s+/g, " ");
}

const fold = (level: string): string => plainPunctuation(level).toLowerCase();

function groupBySpelling(levels: readonly string[]): number[][] {
  const groups = new Map<string, number[]>();
  levels.forEach((level, code) => groups.get(fold(level))?.push(code) ?? groups.set(fold(level), [code]));
  return [...groups.values()];
}

/**
 * The levels to keep, each in its commonest spelling, and one spelling that was dropped, if any was. Case stays where it
 * tells short codes apart, as in the genotypes AA, Aa and aa, or where `keepsAll` says so.
 */
export function findSpellings(
  column: CategoryColumn,
  keepsAll: boolean,
): { spellings?: string[]; stray?: { level: string; kept: string } } {
  const { levels } = column;
  if (levels.length > MOST_SPELLINGS || !levels.some((level) => /[\p{L}\s]/u.test(level))) return {};
  const counts = countLevels(column);
  const groups = groupBySpelling(levels).map((codes) =>
    codes.sort((a, b) => counts[b] - counts[a] || compareText(levels[a], levels[b])),
  );
  const varied = groups.filter((codes) => codes.length > 1);
  const rowsOf = (codes: number[]): number => codes.reduce((sum, code) => sum + counts[code], 0);
  const strayShare = rowsOf(varied.flatMap((codes) => codes.slice(1))) / rowsOf(varied.flat());
  const wordGroups = varied.filter((codes) => codes.every((code) => WORD.test(levels[code])));
  const isDeliberate = strayShare >= DELIBERATE_SHARE && 2 * wordGroups.length < varied.length;
  if (varied.length === 0 || keepsAll || isDeliberate) return { spellings: levels.toSorted(compareText) };
  return {
    spellings: groups.map(([code]) => levels[code]).sort(compareText),
    stray: { level: levels[varied[0][1]], kept: levels[varied[0][0]] },
  };
}

/** A server reads many single rows with one saved type. */
const respellers = new WeakMap<readonly string[], (level: string) => string>();

/** Gives a level the one of `spellings` that it matches but for case, spacing and curly quotes. Other levels stay as they are. */
export function respellerFor(spellings: readonly string[]): (level: string) => string {
  if (!respellers.has(spellings)) {
    const unambiguous = groupBySpelling(spellings).filter((codes) => codes.length === 1);
    const byFolded = new Map(unambiguous.map(([code]) => [fold(spellings[code]), spellings[code]]));
    respellers.set(spellings, (level) => byFolded.get(fold(level)) ?? level);
  }
  return respellers.get(spellings)!;
}
