import { createRng } from "@foldfarm/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { featureCount, type FeatureMatrix, project } from "../sparse/matrix.ts";
import { KeyIndex } from "./key-index.ts";
import { findTerms } from "./terms.ts";
import { fitVocabulary, weighTerms } from "./vocabulary.ts";
import { characterGrams, foldText, forEachWord } from "./words.ts";

function wordsOf(text: string): string[] {
  const [folded, words] = [foldText(text), [] as string[]];
  forEachWord(folded, (_, start, end) => words.push(folded.slice(start, end)));
  return words;
}

const termsOf = (levels: readonly string[]) => findTerms({ levels, codes: Int32Array.from(levels.keys()) });

function denseRows(matrix: FeatureMatrix): number[][] {
  const width = featureCount(matrix);
  const identity = new Float32Array(width * width).map((_, at) => Number(at % (width + 1) === 0));
  const values = project(matrix, identity, width);
  return Array.from({ length: matrix[0].rows }, (_, row) => [
    ...values.subarray(row * width, (row + 1) * width),
  ]);
}

describe("words", () => {
  test.for([
    ["Don't STOP, ever!", ["don't", "stop", ",", "ever", "!"]],
    ["Größe 42\tпривет Ωmega", ["größe", "42", "привет", "ωmega"]],
    ["नमस्ते दुनिया", ["नमस्ते", "दुनिया"]],
    ["مرحبا بالعالم", ["مرحبا", "بالعالم"]],
    ["안녕 세상", ["안녕", "세상"]],
    ["很好ok𠮷です", ["很", "好", "ok", "𠮷", "で", "す"]],
    ["ดีมาก", ["ด", "ี", "ม", "า", "ก"]],
    ["good👍👍", ["good", "👍", "👍"]],
    [" \n\0\ud800", []],
  ] as const)("of %j", ([text, words]) => expect(wordsOf(text)).toEqual(words));

  test("case, width, quotes, spacing and composed accents do not change the terms", () => {
    const plain = termsOf(["café don't fit"]).keys;
    for (const text of ["CAFE\u0301  DON’T ﬁt", " ｃａｆé\u00a0dont\nfit"])
      expect(termsOf([text]).keys).toEqual(plain);
  });

  test("a word has its runs of three to five characters, spaces included", () => {
    // " fit " has three runs of three, two of four and one of five. " fits " shares " fi", "fit" and " fit".
    expect(new Set(characterGrams("fit")).size).toBe(6);
    expect(characterGrams("fits").filter((gram) => characterGrams("fit").includes(gram))).toHaveLength(3);
  });
});

test("a key index numbers keys as a map does", () => {
  fc.assert(
    fc.property(
      fc.array(
        fc.oneof(
          fc.integer(),
          fc.nat(9).map((key) => key << 20),
        ),
        { size: "large" },
      ),
      (keys) => {
        const distinct = [...new Set(keys)];
        const index = new KeyIndex(keys);
        expect([...index.keys]).toEqual(distinct);
        for (const key of [...keys, 0, -1]) expect(index.find(key)).toBe(distinct.indexOf(key));
      },
    ),
    { seed: 1 },
  );
});

describe("features", () => {
  test("a term's weight is its sublinear count times its smoothed rarity, over the text's length", () => {
    const terms = termsOf(["aa aa", "aa", "bb"]);
    const [, weights] = weighTerms(terms, fitVocabulary(terms));
    const [ofTwo, ofOne] = [1 + Math.log(4 / 3), 1 + Math.log(4 / 2)];
    // In order: "aa", "aa" at the start, "aa aa", "aa aa" at the start, and "aa" at the end.
    const expected = [(1 + Math.log(2)) * ofTwo, ofTwo, ofOne, ofOne, ofTwo];
    expect(weights.starts[1]).toBe(5);
    expected.forEach((value, at) =>
      expect(weights.values[at]).toBeCloseTo(value / Math.hypot(...expected), 6),
    );
  });

  test("a misspelt title lies nearest to its right spelling", () => {
    const titles = ["police officer", "bus operator", "librarian", "firefighter", "office manager"];
    const vocabulary = fitVocabulary(termsOf(titles));
    const known = denseRows(weighTerms(termsOf(titles), vocabulary));
    const nearest = denseRows(
      weighTerms(termsOf(["Libarian", "fire-fighters", "polise oficer"]), vocabulary),
    ).map((row) => {
      const overlaps = known.map((other) => other.reduce((sum, value, at) => sum + value * row[at], 0));
      return titles[overlaps.indexOf(Math.max(...overlaps))];
    });
    expect(nearest).toEqual(["librarian", "firefighter", "police officer"]);
  });

  test("a row's features do not depend on the rows that come with it", () => {
    const texts = fc.array(fc.string({ unit: fc.constantFrom(..."ab c,é好") }), { minLength: 1 });
    fc.assert(
      fc.property(texts, texts, (training, later) => {
        const vocabulary = fitVocabulary(termsOf(training));
        const rng = createRng(0);
        const weights = vocabulary.rarities.map(() => rng.normal());
        const scoresOf = (rows: string[]) => [...project(weighTerms(termsOf(rows), vocabulary), weights, 1)];
        expect(later.flatMap((text) => scoresOf([text]))).toEqual(scoresOf(later));
      }),
      { seed: 1 },
    );
  });
});
