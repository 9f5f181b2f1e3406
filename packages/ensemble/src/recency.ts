import type { Fold, Target } from "@foldfarm/core";
import { rowCount } from "./pool.ts";
import { sum } from "./vectors.ts";

/** The latest span's rows count this many times as much as the earliest span's. */
const LATEST_WEIGHT = 5;
/** No span's error counts as less than this share of the worst span's. */
const LEAST_ERROR_SHARE = 1e-4;

/** How much the rows of one of `count` spans count, which are numbered from the earliest. */
export function recencyOf(span: number, count: number): number {
  return Math.exp((Math.log(LATEST_WEIGHT) * span) / Math.max(count - 1, 1));
}

/** The typical one of a member's errors in several spans. One exact span does not make up for all the others. */
export function geometricMean(errors: readonly number[], weights: readonly number[]): number {
  const floor = LEAST_ERROR_SHARE * Math.max(...errors);
  const logs = errors.map((error, span) => weights[span] * Math.log(Math.max(error, floor)));
  return Math.exp(sum(logs) / sum(weights));
}

/** Under forward folds, later spans count more: their models had the most history, and their rows are most like new ones. */
export function withRecencyWeights(target: Target, folds: readonly Fold[]): Target {
  if (!target.times || folds.length < 2) return target;
  const weights = target.weights?.slice() ?? new Float64Array(rowCount(target)).fill(1);
  folds.forEach(({ valid }, span) => {
    const factor = recencyOf(span, folds.length);
    for (const row of valid) weights[row] *= factor;
  });
  return { ...target, weights };
}
