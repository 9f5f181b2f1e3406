import { createRng, type Rng, type Table, type Target } from "@foldfarm/core";
import {
  crossFit,
  type Embeddings,
  type FeatureMatrix,
  firstFeatures,
  fitTableCoding,
  leadingComponents,
  Multiplier,
} from "@foldfarm/text";
import { type Output, responseOf } from "../transforms/shared/response.ts";
import { innerFolds } from "../transforms/shared/inner-folds.ts";
import type { LabelledRows } from "../transforms/transform.ts";
import { blocksOf, type TextEncoder, type TextScore, type TextSummary, withTextColumns } from "./encoder.ts";
import { type TextColumnKind, textColumnName } from "./names.ts";
import { isQuantity, mainQuestions, type Question, thresholdQuestions } from "./questions.ts";

/** The sparse kernels fit eight models in the time of one. */
const INNER_FOLDS = 8;
/** With more texts or classes than this allows, the texts are scored only together. */
const MOST_SINGLE_TEXT_SCORES = 24;
/** The components of one text, and of all. */
const COMPONENTS = { least: 4, most: 16, inAll: 64 };
/** Rarer features barely move a component, and would make up most of a saved model. */
const SUMMARISED_FEATURES = 2 ** 14;

/** Blocks of features, and the questions that are asked of them. */
interface Source {
  readonly name: string;
  readonly blocks: readonly number[];
  readonly questions: readonly Question[];
  readonly emphasise?: boolean;
}

const range = (start: number, count: number): number[] =>
  Array.from({ length: count }, (_, at) => start + at);

/** Scores that err differently, for a learner to combine: of each text, of all texts, and of the whole row. */
function sourcesOf(table: Table, target: Target, outputs: readonly Output[], isEmbedded: boolean): Source[] {
  const texts = table.texts!;
  const main = mainQuestions(target, outputs);
  const thresholds = isQuantity(target) ? thresholdQuestions(target) : [];
  const together = thresholds.length > 0 ? thresholds : main;
  const textBlocks = texts.length * (isEmbedded ? 2 : 1);
  const singles = texts.length * main.length <= MOST_SINGLE_TEXT_SCORES ? texts : [];
  const embedded = {
    name: "all embeddings",
    blocks: range(texts.length, texts.length),
    questions: [...new Set([...main, ...together])],
  };
  return [
    ...singles.map(({ name }, block) => ({ name, blocks: [block], questions: main })),
    {
      name: "all texts",
      blocks: range(0, texts.length),
      questions: together,
      emphasise: !isQuantity(target),
    },
    ...(isEmbedded ? [embedded] : []),
    ...(table.columns.length > 0 || textBlocks > 1
      ? [{ name: "whole row", blocks: range(0, textBlocks + 2), questions: main }]
      : []),
  ];
}

function fitSummaries(
  table: Table,
  blocks: readonly FeatureMatrix[],
  isEmbedded: boolean,
  rng: Rng,
): TextSummary[] {
  const texts = table.texts!;
  const { least, most, inAll } = COMPONENTS;
  const count = Math.max(least, Math.min(most, Math.floor(inAll / texts.length)));
  const kinds: TextColumnKind[] = isEmbedded ? ["textSummary", "textEmbedding"] : ["textSummary"];
  return kinds
    .flatMap((kind) =>
      texts.map(({ name }) => range(1, count).map((at) => textColumnName(kind, name, String(at)))),
    )
    .map((names, block) => ({
      names,
      block,
      weights: leadingComponents(firstFeatures(blocks[block], SUMMARISED_FEATURES), count, rng),
    }));
}

/**
 * Fits an encoder on a fold's training rows, which must have text, and returns those rows as a learner should see
 * them. Their scores come from inner folds that keep groups whole, so no row is scored by a model that learnt from it.
 */
export function fitTextEncoder(
  { features, target }: LabelledRows,
  embeddings?: Embeddings,
): { encoder: TextEncoder; training: Table } {
  const rng = createRng(0);
  const { coding, ...own } = fitTableCoding(features);
  const embeddingWidth = embeddings && (embeddings.values().next().value?.length ?? 0);
  const blocks = blocksOf(features, own, embeddings, embeddingWidth);
  const { outputs, weights } = responseOf(target);
  const folds = innerFolds(features.rows, target.groups, INNER_FOLDS, rng);

  const [scores, trainingScores]: [TextScore[], Float32Array[]] = [[], []];
  for (const source of sourcesOf(features, target, outputs, embeddings !== undefined)) {
    const multiplier = new Multiplier(source.blocks.map((block) => blocks[block]));
    for (const { labels, loss, answers } of source.questions) {
      const { scores: values, ...model } = crossFit(
        multiplier,
        { loss, targets: [answers], weights },
        folds,
        source,
      );
      scores.push({
        name: textColumnName("textScore", source.name, ...labels),
        blocks: source.blocks,
        ...model,
      });
      trainingScores.push(values);
    }
  }
  const encoder = {
    coding,
    embeddingWidth,
    scores,
    summaries: fitSummaries(features, blocks, embeddings !== undefined, rng),
  };
  return { encoder, training: withTextColumns(features, encoder, blocks, trainingScores) };
}
