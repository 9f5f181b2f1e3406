import { allRows } from "@foldfarm/core";
import { type FeatureMatrix, MatrixBuilder, type SparseMatrix } from "../sparse/matrix.ts";
import { NumberList } from "../sparse/number-list.ts";
import { KeyIndex } from "./key-index.ts";
import type { Terms } from "./terms.ts";

/** The terms and character n-grams that are features. It is saved with models, and holds hashes but no text. */
export interface Vocabulary {
  /** The commonest come first. */
  readonly keys: Int32Array;
  /** Each feature's inverse document frequency. */
  readonly rarities: Float32Array;
  /** The rarity of a term that is not a feature. */
  readonly unknownRarity: number;
}

const MOST_FEATURES = 2 ** 18;
/** In a small vocabulary even a term of one row is kept, since it may be all that tells a rare job title apart. */
const MOST_FEATURES_WITH_SINGLES = 2 ** 15;

/** Beside a word's character n-grams, which together have a length of 1. */
const WHOLE_WORD_WEIGHT = 0.7;

/** How many rows have each term. */
function rowsWithTerms({ rows, counts }: Terms): Float64Array {
  const rowsOfText = new Int32Array(counts.rows);
  for (const text of rows.columns) rowsOfText[text]++;
  const result = new Float64Array(counts.width);
  for (let text = 0; text < counts.rows; text++) {
    for (let at = counts.starts[text]; at < counts.starts[text + 1]; at++)
      result[counts.columns[at]] += rowsOfText[text];
  }
  return result;
}

/** Keeps the commonest terms and character n-grams of the training rows. */
export function fitVocabulary(terms: Terms): Vocabulary {
  const { keys, grams, rows } = terms;
  const termRows = rowsWithTerms(terms);
  // An n-gram's rows are summed over its words, which overcounts a row that has two of them, but only slightly.
  const gramIndex = new KeyIndex();
  const gramRows = new Float64Array(grams.columns.length);
  for (let term = 0; term < keys.length; term++) {
    for (let at = grams.starts[term]; at < grams.starts[term + 1]; at++)
      gramRows[gramIndex.add(grams.columns[at])] += termRows[term];
  }
  const frequencies = new Int32Array(keys.length + gramIndex.size);
  frequencies.set(termRows);
  frequencies.set(gramRows.subarray(0, gramIndex.size), keys.length);
  const leastRows = frequencies.length > MOST_FEATURES_WITH_SINGLES ? 2 : 1;
  const commonestFirst = allRows(frequencies.length)
    .filter((at) => frequencies[at] >= leastRows)
    .sort((a, b) => frequencies[b] - frequencies[a] || a - b);

  const rarityOf = (frequency: number): number =>
    1 + Math.log((1 + rows.rows) / (1 + Math.min(frequency, rows.rows)));
  const [kept, rarities] = [new KeyIndex(), new NumberList(Float32Array)];
  const gramKeys = gramIndex.keys;
  for (const at of commonestFirst.subarray(0, MOST_FEATURES)) {
    const key = at < keys.length ? keys[at] : gramKeys[at - keys.length];
    if (kept.add(key) === rarities.length) rarities.push(rarityOf(frequencies[at]));
  }
  return {
    keys: kept.keys.slice(),
    rarities: rarities.view().slice(),
    unknownRarity: Math.fround(rarityOf(1)),
  };
}

/** A server applies one vocabulary to many single rows. */
const indexes = new WeakMap<Vocabulary, KeyIndex>();

interface Spelling {
  /** The terms that have any feature, by features. */
  readonly matrix: SparseMatrix;
  /** Each term's row in the matrix, or -1. */
  readonly places: Int32Array;
  readonly rarities: Float32Array;
}

/** Gives each term its own feature, and each word its character n-grams, through which a new word resembles old ones. */
function spellTerms({ keys, grams }: Terms, vocabulary: Vocabulary): Spelling {
  if (!indexes.has(vocabulary)) indexes.set(vocabulary, new KeyIndex(vocabulary.keys));
  const index = indexes.get(vocabulary)!;
  const rarityOf = (feature: number): number =>
    feature < 0 ? vocabulary.unknownRarity : vocabulary.rarities[feature];
  const builder = new MatrixBuilder();
  const [places, rarities] = [new Int32Array(keys.length).fill(-1), new Float32Array(keys.length)];
  for (let term = 0, placed = 0; term < keys.length; term++) {
    const own = index.find(keys[term]);
    const [start, end] = [grams.starts[term], grams.starts[term + 1]];
    rarities[term] = rarityOf(own);
    if (own < 0 && start === end) continue;
    if (own >= 0) builder.add(own, start === end ? 1 : WHOLE_WORD_WEIGHT);
    const features = grams.columns.subarray(start, end).map((gram) => index.find(gram));
    const length = Math.sqrt(features.reduce((sum, feature) => sum + rarityOf(feature) ** 2, 0));
    for (const feature of features) if (feature >= 0) builder.add(feature, rarityOf(feature) / length);
    builder.endRow();
    places[term] = placed++;
  }
  return { matrix: builder.finish(vocabulary.keys.length), places, rarities };
}

/** The rows' TF-IDF features. A row's features depend on its own text and the vocabulary alone. */
export function weighTerms(terms: Terms, vocabulary: Vocabulary): FeatureMatrix {
  const { matrix, places, rarities } = spellTerms(terms, vocabulary);
  const { rows: texts, starts, columns, values } = terms.counts;
  const weightAt = (at: number): number =>
    rarities[columns[at]] * (values[at] === 1 ? 1 : 1 + Math.log(values[at]));
  const builder = new MatrixBuilder();
  for (let text = 0; text < texts; text++) {
    // Unknown terms count towards the length too, or new rows would get larger values than training rows.
    let squares = 0;
    for (let at = starts[text]; at < starts[text + 1]; at++) squares += weightAt(at) ** 2;
    const scale = 1 / Math.sqrt(squares);
    for (let at = starts[text]; at < starts[text + 1]; at++)
      if (places[columns[at]] >= 0) builder.add(places[columns[at]], scale * weightAt(at));
    builder.endRow();
  }
  return [terms.rows, builder.finish(matrix.rows), matrix];
}
