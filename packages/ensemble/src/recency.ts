import type { Fold, Target } from "@foldfarm/core";
import { rowCount } from "./pool.ts";

/** The latest span's rows count this many times as much as the earliest span's. */
const LATEST_WEIGHT = 5;

/** Under forward folds, later spans count more: their models had the most history, and their rows are most like new ones. */
export function withRecencyWeights(target: Target, folds: readonly Fold[]): Target {
  if (!target.times || folds.length < 2) return target;
  const weights = target.weights?.slice() ?? new Float64Array(rowCount(target)).fill(1);
  folds.forEach(({ valid }, span) => {
    const factor = Math.exp((Math.log(LATEST_WEIGHT) * span) / (folds.length - 1));
    for (const row of valid) weights[row] *= factor;
  });
  return { ...target, weights };
}
