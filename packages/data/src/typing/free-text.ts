import type { CategoryColumn } from "@foldfarm/core";
import { countLevels } from "./levels.ts";

/** In fewer rows, values can all differ by chance. */
const LEAST_ROWS = 20;
/** A level of so few rows says little about its target, and gains from the levels that are spelled like it. */
const MOST_ROWS_OF_RARE_LEVEL = 5;
const LEAST_RARE_LEVELS = 50;
/** The start of a cell shows well enough what kind of cell it is. */
const CHARACTERS_READ = 120;
const MOST_LEVELS_READ = 10_000;
/** Shorter runs of letters, such as airport codes, are not related by their spelling. */
const LEAST_LETTERS = 5;

/** A run of letters that touches no digit, which would make it part of a code. */
const WORD = /(?<![\p{L}\p{M}\p{N}])[\p{L}\p{M}]{2,}(?![\p{L}\p{M}\p{N}])/gu;
/** These scripts put no spaces between words. Two or three of their characters make about one word. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;

/** A text whose values repeat, such as a job title, is a category as well. */
export type TextUse = "text" | "text and category";

interface Wording {
  /** Each of these is a mean over the levels. */
  readonly words: number;
  readonly letters: number;
  readonly characters: number;
  readonly spacedParts: number;
  /** The share of the levels that still differ without their digits and marks. It is near 0 for "store 1", "store 2", … */
  readonly variety: number;
}

function evenSample(levels: readonly string[]): string[] {
  const step = Math.ceil(levels.length / MOST_LEVELS_READ);
  return levels.filter((_, at) => at % step === 0);
}

function wordingOf(levels: readonly string[]): Wording {
  let [words, letters, characters, spacedParts] = [0, 0, 0, 0];
  const wordings = new Set<string>();
  for (const level of levels) {
    const start = level.slice(0, CHARACTERS_READ);
    const found = start.match(WORD) ?? [];
    const unspaced = start.match(UNSPACED)?.length ?? 0;
    words += Math.max(found.length, unspaced / 2);
    // One character of those scripts holds about as much as two letters.
    letters += found.reduce((sum, word) => sum + word.length, unspaced);
    characters += start.length;
    spacedParts += start.split(" ").length;
    wordings.add(found.join(" "));
  }
  const { length } = levels;
  return {
    words: words / length,
    letters: letters / length,
    characters: characters / length,
    spacedParts: spacedParts / length,
    variety: wordings.size / length,
  };
}

function filledRows(counts: Int32Array): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

/** Whether a text's values repeat enough for it to be a category too, as job titles do and reviews do not. */
function repeatsOften(column: CategoryColumn): boolean {
  const counts = countLevels(column).filter((count) => count > 0);
  return counts.length <= filledRows(counts) / 2;
}

/**
 * Whether a column is best read by its words: prose, or names and titles of which many are rare. Ids, codes and
 * tidy categories are not.
 */
function isText(column: CategoryColumn): boolean {
  const counts = countLevels(column);
  const levels = column.levels.filter((_, code) => counts[code] > 0);
  const filled = filledRows(counts);
  const isMostlyDistinct = filled >= LEAST_ROWS && levels.length > filled / 2;
  const rareLevels = counts.filter((count) => count > 0 && count <= MOST_ROWS_OF_RARE_LEVEL).length;
  if (!isMostlyDistinct && rareLevels < LEAST_RARE_LEVELS) return false;

  const { words, letters, characters, spacedParts, variety } = wordingOf(evenSample(levels));
  if (words >= 4 || (isMostlyDistinct && spacedParts > 2)) return true;
  const isSpelledOut = letters >= LEAST_LETTERS && letters >= characters / 2 && variety >= 0.5;
  // Single words that never repeat are ids, however they are spelled.
  return isSpelledOut && (words >= 1.5 || (rareLevels >= LEAST_RARE_LEVELS && levels.length < 0.95 * filled));
}

/** How a column of strings is read, if it is text. `stated` is the type that the user gave it, if any. */
export function textUseOf(column: CategoryColumn, stated?: string): TextUse | undefined {
  if (stated === undefined ? !isText(column) : stated !== "text") return undefined;
  return repeatsOften(column) ? "text and category" : "text";
}
