import { mean, type RowIndices } from "@foldfarm/core";
import type { Multiplier } from "../sparse/multiplier.ts";
import type { LinearProblem } from "./descent.ts";
import { emphasiseTellingFeatures } from "./emphasis.ts";
import { weakenPenalty } from "./path.ts";

export interface CrossFit {
  /** Each row's score from the model that did not learn from the row's own fold. */
  readonly scores: Float32Array;
  /** The mean of the folds' models, which scores new rows. It has weights for each block of features. */
  readonly intercept: number;
  readonly weights: readonly Float32Array[];
}

/** A weaker penalty must bring the loss below this share of what it was, for a still weaker one to be tried. */
const WORTH_GOING_ON = 0.995;

function withoutRows(problem: LinearProblem, rows: RowIndices): LinearProblem {
  const weights = problem.weights.slice();
  for (const row of rows) weights[row] = 0;
  return { ...problem, weights };
}

/** The mean of each `count` neighbouring values. */
function meansOf(values: Float32Array, count: number): Float32Array {
  const means = new Float32Array(values.length / count);
  for (let at = 0; at < values.length; at++) means[Math.floor(at / count)] += values[at] / count;
  return means;
}

/** Fits a model of one output without each of the folds, at the penalty that predicts the held-out rows best. */
export function crossFit(
  multiplier: Multiplier,
  problem: LinearProblem,
  folds: readonly RowIndices[],
  { emphasise = false } = {},
): CrossFit {
  const { loss, targets, weights } = problem;
  const problems = folds.map((rows) => withoutRows(problem, rows));
  const emphasis = emphasise ? emphasiseTellingFeatures(multiplier, problems) : undefined;
  const [scores, predictions] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  let best = { loss: Infinity, scores: new Float32Array(), intercept: 0, coefficients: [] as Float64Array[] };
  for (const models of weakenPenalty(multiplier, problems, emphasis)) {
    folds.forEach((rows, fold) => rows.forEach((row) => (scores[row] = models[fold].scores[0][row])));
    loss.predict([scores], [predictions]);
    const [before, now] = [best.loss, loss.total([predictions], targets, weights)];
    if (now >= before) break;
    best = {
      loss: now,
      scores: new Float32Array(scores),
      intercept: mean(models.map(({ intercepts }) => intercepts[0])),
      coefficients: models.map(({ coefficients }) => coefficients[0].slice()),
    };
    if (now > WORTH_GOING_ON * before) break;
  }
  const byFold = multiplier.featureWeights(best.coefficients, emphasis);
  return {
    scores: best.scores,
    intercept: best.intercept,
    weights: byFold.map((all) => meansOf(all, folds.length)),
  };
}
