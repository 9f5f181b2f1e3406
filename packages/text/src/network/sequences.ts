import { allRows, type TextColumn } from "@foldfarm/core";
import { KeyIndex } from "../ngrams/key-index.ts";
import { foldText, forEachWord } from "../ngrams/words.ts";

/** The numbers that stand for the space around a text, and for a word without a vector of its own. */
export const [PADDING, UNKNOWN_WORD, FIRST_WORD] = [0, 1, 2];
/** A network reads this much of a text. */
export const MOST_WORDS = 400;
const MOST_KNOWN_WORDS = 50_000;

/** For each text column, each row's words. */
export type Sequences = readonly (readonly Int32Array[])[];

/** The hashes of the words, in order. Rows with the same text share one array. */
export function wordHashes(texts: readonly TextColumn[]): Sequences {
  return texts.map(({ codes, levels }) => {
    const known = new Map<number, Int32Array>();
    return Array.from(codes, (code) => {
      if (known.has(code)) return known.get(code)!;
      const words: number[] = [];
      if (code >= 0)
        forEachWord(foldText(levels[code]), (hash) => words.length < MOST_WORDS && words.push(hash));
      return known.set(code, Int32Array.from(words)).get(code)!;
    });
  });
}

/** The hashes of the commonest words, of those that occur more than once. */
export function commonWords(hashes: Sequences): Int32Array {
  const index = new KeyIndex();
  const counts: number[] = [];
  for (const words of hashes.flat()) {
    for (const hash of words) {
      const word = index.add(hash);
      counts[word] = (counts[word] ?? 0) + 1;
    }
  }
  const { keys } = index;
  const kept = allRows(keys.length)
    .filter((word) => counts[word] > 1)
    .sort((a, b) => counts[b] - counts[a] || a - b);
  return Int32Array.from(kept.subarray(0, MOST_KNOWN_WORDS), (word) => keys[word]);
}

/** Returns a function that replaces each hash by the number of the word's vector. */
export function wordNumberer(known: Int32Array): (hashes: Sequences) => Sequences {
  const index = new KeyIndex(known);
  // A word that is not found gets -1, and so the number just below the first word's.
  return (hashes) =>
    hashes.map((rows) => rows.map((words) => words.map((hash) => FIRST_WORD + index.find(hash))));
}
