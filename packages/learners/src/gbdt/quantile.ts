import { createRng, gather, takeRows } from "@foldfarm/core";
import { shuffleWeighted } from "../dense/sample.ts";
import { weightsOf } from "../dense/target.ts";
import type { Dataset } from "../learner.ts";
import type { GbdtModel } from "./model.ts";

const MEDIAN = 0.5;
const SHARE_SET_ASIDE = 0.1;
/** This many rows are enough to get the share of rows below the quantile right to within about 0.005. */
const MOST_ROWS_SET_ASIDE = 10_000;
/** With fewer rows beyond the quantile, a correction would add more noise than it removes bias. */
const FEWEST_ROWS_BEYOND = 10;

export function weightedQuantile(values: Float64Array, weights: Float64Array, level: number): number {
  const order = Uint32Array.from(values.keys()).sort((a, b) => values[a] - values[b]);
  let wanted = level * weights.reduce((sum, weight) => sum + weight, 0);
  return values[order.find((row) => (wanted -= weights[row]) <= 0) ?? order[order.length - 1]];
}

export interface Calibration {
  /** The training set, in which the rows that were set aside have a weight of zero. */
  readonly rest: Dataset;
  /**
   * The constant to add to a model trained on `rest`, so that the right share of the set-aside rows falls
   * below it.
   */
  shiftOf(model: GbdtModel): number;
}

/**
 * Sets some training rows aside to calibrate a quantile. Trees fit their own rows better than new ones, so a
 * quantile that is right on the training rows lies too near the median. Rows that no tree has seen show by
 * how much. Returns undefined for the median itself, or if there are too few rows.
 */
export function setAside(train: Dataset, level: number, seed: number): Calibration | undefined {
  if (level === MEDIAN) return undefined;
  const order = shuffleWeighted(train, createRng(seed));
  const aside = order.subarray(0, Math.min(SHARE_SET_ASIDE * order.length, MOST_ROWS_SET_ASIDE));
  if (aside.length * Math.min(level, 1 - level) < FEWEST_ROWS_BEYOND) return undefined;
  const weights = weightsOf(train);
  const kept = weights.slice();
  for (const row of aside) kept[row] = 0;
  const mean = kept.reduce((sum, weight) => sum + weight) / kept.length;
  return {
    rest: { ...train, weights: kept.map((weight) => weight / mean) },
    shiftOf(model) {
      const predictions = model.predict(takeRows(train.features, aside));
      const residuals = gather(train.target, aside).map((value, row) => value - predictions[row]);
      return weightedQuantile(residuals, gather(weights, aside), level);
    },
  };
}
