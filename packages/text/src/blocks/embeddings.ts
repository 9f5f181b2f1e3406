import type { TextColumn } from "@foldfarm/core";
import { usedTexts } from "../ngrams/used-texts.ts";
import { type FeatureMatrix, MatrixBuilder } from "../sparse/matrix.ts";

/** A sentence model's vector for each distinct text. */
export type Embeddings = ReadonlyMap<string, Float32Array>;

/** The rows' sentence vectors as features. A row without text has none. */
export function embeddingBlock(column: TextColumn, embeddings: Embeddings, width: number): FeatureMatrix {
  const { texts, rows } = usedTexts(column);
  const builder = new MatrixBuilder();
  for (const text of texts) {
    // An encoder that never saw a text has a width of 0.
    embeddings
      .get(text)!
      .subarray(0, width)
      .forEach((value, feature) => builder.add(feature, value));
    builder.endRow();
  }
  return [rows, builder.finish(width)];
}
