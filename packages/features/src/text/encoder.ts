import type { NumericColumn, Table } from "@foldfarm/core";
import {
  embeddingBlock,
  type Embeddings,
  type FeatureMatrix,
  firstFeatures,
  project,
  sumOfProjections,
  type TableBlocks,
  tableBlocks,
  type TableCoding,
} from "@foldfarm/text";
import { textColumnName } from "./names.ts";
import { STYLE_MEASURES, styleOf } from "./style.ts";

/** A linear model of some blocks of features. Its score is a column. */
export interface TextScore {
  readonly name: string;
  /** Places in the list that `blocksOf` gives. */
  readonly blocks: readonly number[];
  readonly weights: readonly Float32Array[];
  readonly intercept: number;
}

/** The leading components of one block, each of which is a column. Similar texts get similar values. */
export interface TextSummary {
  readonly names: readonly string[];
  readonly block: number;
  /** For the block's first features only, which are its commonest. */
  readonly weights: Float32Array;
}

/** What one fold learnt about its text: it turns text into columns of numbers. It is plain data, saved with models. */
export interface TextEncoder {
  readonly coding: TableCoding;
  /** The length of a sentence model's vectors, if it uses one. */
  readonly embeddingWidth?: number;
  readonly scores: readonly TextScore[];
  readonly summaries: readonly TextSummary[];
}

/** Each text's n-grams, then each text's embeddings if there are any, then the other columns. */
export function blocksOf(
  table: Table,
  { texts, columns }: TableBlocks,
  embeddings?: Embeddings,
  width = 0,
): FeatureMatrix[] {
  const embedded = embeddings ? table.texts!.map((text) => embeddingBlock(text, embeddings, width)) : [];
  return [...texts, ...embedded, ...columns];
}

function summaryColumns(
  { names, block, weights }: TextSummary,
  blocks: readonly FeatureMatrix[],
): NumericColumn[] {
  const count = names.length;
  const places = project(firstFeatures(blocks[block], weights.length / count), weights, count);
  return names.map((name, at) => ({
    kind: "numeric",
    name,
    values: new Float32Array(places.length / count).map((_, row) => places[row * count + at]),
  }));
}

/** The table with columns in place of its texts. `scores` has the values of each of the encoder's scores. */
export function withTextColumns(
  table: Table,
  encoder: TextEncoder,
  blocks: readonly FeatureMatrix[],
  scores: readonly Float32Array[],
): Table {
  const numeric = (name: string, values: Float32Array): NumericColumn => ({ kind: "numeric", name, values });
  const styles = table.texts!.flatMap((text) =>
    styleOf(text).map((values, at) =>
      numeric(textColumnName("textStyle", text.name, STYLE_MEASURES[at]), values),
    ),
  );
  const added = [
    ...encoder.scores.map(({ name }, at) => numeric(name, scores[at])),
    ...encoder.summaries.flatMap((summary) => summaryColumns(summary, blocks)),
    ...styles,
  ];
  return { rows: table.rows, columns: [...table.columns, ...added] };
}

/**
 * Encodes rows that the encoder did not learn from. A row's result depends on that row alone. The table may have
 * further columns after those that the encoder was fitted with.
 */
export function applyTextEncoder(encoder: TextEncoder, table: Table, embeddings?: Embeddings): Table {
  const fitted = { ...table, columns: table.columns.slice(0, encoder.coding.knots.length) };
  const blocks = blocksOf(table, tableBlocks(fitted, encoder.coding), embeddings, encoder.embeddingWidth);
  const scores = encoder.scores.map(({ blocks: own, weights, intercept }) => {
    const chosen = own.map((block) => blocks[block]);
    return new Float32Array(sumOfProjections(chosen, weights, [intercept]));
  });
  return withTextColumns(table, encoder, blocks, scores);
}
