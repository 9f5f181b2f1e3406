import type { TextColumn } from "@foldfarm/core";
import { MatrixBuilder, type SparseMatrix } from "../sparse/matrix.ts";
import { NumberList } from "../sparse/number-list.ts";
import { KeyIndex } from "./key-index.ts";
import { usedTexts } from "./used-texts.ts";
import { characterGrams, foldText, forEachWord, phraseHash } from "./words.ts";

/** Some rows' text, cut into terms: words, and phrases of two or three words. Nothing here is fitted. */
export interface Terms {
  /** Rows by the distinct texts that they have. */
  readonly rows: SparseMatrix;
  /** Distinct texts by terms: how often each term occurs. */
  readonly counts: SparseMatrix;
  /** Each term's hash. */
  readonly keys: Int32Array;
  /** Terms by the hashes of their character n-grams. Only words have any. */
  readonly grams: Pick<SparseMatrix, "starts" | "columns">;
}

/** Stands for the start or the end of a text in a phrase. How a text opens and closes says much. */
const EDGE = 0;

export function findTerms(column: Pick<TextColumn, "codes" | "levels">): Terms {
  const { texts, rows } = usedTexts(column);
  const index = new KeyIndex();
  const [counts, grams] = [new MatrixBuilder(), new MatrixBuilder()];
  const timesInText = new NumberList(Int32Array);
  const termsOfText = new NumberList(Int32Array);
  let folded = "";
  let [lastWord, lastPair] = [EDGE, EDGE];

  function count(key: number, start = 0, end = 0): void {
    const term = index.add(key);
    if (term === timesInText.length) {
      timesInText.push(0);
      if (end > start) for (const gram of characterGrams(folded.slice(start, end))) grams.add(gram, 1);
      grams.endRow();
    }
    if (timesInText.get(term) === 0) termsOfText.push(term);
    timesInText.set(term, timesInText.get(term) + 1);
  }

  function onWord(word: number, start: number, end: number): void {
    count(word, start, end);
    const pair = phraseHash(lastWord, word);
    count(pair);
    if (lastWord !== EDGE) count(phraseHash(lastPair, word));
    lastWord = word;
    lastPair = pair;
  }

  for (const text of texts) {
    folded = foldText(text);
    lastWord = EDGE;
    termsOfText.length = 0;
    forEachWord(folded, onWord);
    count(phraseHash(lastWord, EDGE));
    for (let at = 0; at < termsOfText.length; at++) {
      const term = termsOfText.get(at);
      counts.add(term, timesInText.get(term));
      timesInText.set(term, 0);
    }
    counts.endRow();
  }
  return {
    rows,
    counts: counts.finish(index.size),
    keys: index.keys,
    grams: grams.finish(0),
  };
}
