import { allRows, measure, type Metric, type RowIndices, type Target } from "@foldfarm/core";
import type { Decided } from "./decision.ts";
import {
  cutStretches,
  dealBatches,
  errorOfMean,
  pseudoValues,
  scoreOn,
  STRETCHES,
  studentFactor,
  TRAINING_VARIANCE,
  Z_95,
} from "./interval.ts";
import { standardError } from "./noise.ts";
import { rowCount } from "./pool.ts";
import type { Score } from "./result.ts";
import { definedScore } from "./scoring.ts";
import { sum } from "./vectors.ts";

/** Two sets of out-of-fold answers for the same rows, in the same order. */
export interface PairedInput {
  /** Anchored to the training target, if it depends on that. */
  readonly metric: Metric;
  readonly target: Target;
  readonly answers: readonly [Decided, Decided];
  /** The rows of each fold. There are two lists if the sides were trained on different folds. */
  readonly folds: readonly (readonly RowIndices[])[];
  /** The standard deviation of the difference over seeds, if it was measured. */
  readonly seedNoise?: number;
}

/** How the second of two sets of answers scores against the first. Plain JSON. */
export interface PairedDifference {
  readonly scores: readonly [number, number];
  /** The second score minus the first. */
  readonly difference: number;
  /** The 95% interval of that difference on new rows. */
  readonly interval: readonly [number, number];
  /** The side that is better, counting from 0. Null if the interval includes zero. */
  readonly better: 0 | 1 | null;
  /** The difference on each of the first side's folds. */
  readonly foldDifferences: readonly Score[];
  /** On how many of those folds each side is better. Ties count for neither. */
  readonly foldsWon: readonly [number, number];
}

/** The difference's standard error over other samples of rows, with the models held fixed. */
function samplingError({ metric, target, answers: [first, second], folds }: PairedInput): number {
  const errorOver = (batches: readonly RowIndices[]): number => {
    const baseline = pseudoValues(metric, first, target, batches);
    return errorOfMean(
      pseudoValues(metric, second, target, batches).map((value, at) => value - baseline[at]),
    );
  };
  // Batches are dealt by both sides' answers together, so that swapping the sides gives the same interval.
  const both = { ...first, values: first.values.map((value, at) => value + second.values[at]) };
  const byUnit = errorOver(dealBatches(both, target, target.groups ?? allRows(rowCount(target))));
  const byTime = target.times && errorOver(cutStretches(target.times, (STRETCHES * folds[0].length) / 2));
  return Math.max(byUnit, byTime || 0);
}

/**
 * Each fold's models are lucky or unlucky as a whole, which no resampling of rows can show. It shows as folds
 * that disagree more than their rows explain. This is the variance that the excess adds to their mean.
 */
function varianceBetweenFolds(differences: readonly number[], sampling: number): number {
  const defined = differences.filter(Number.isFinite);
  if (defined.length < 2) return 0;
  const excess = Math.max(standardError(defined) ** 2 - sampling ** 2, 0);
  return excess * studentFactor(defined.length - 1) ** 2;
}

/**
 * Compares two sets of answers row by row. Rows that are hard for both then cancel, so the interval is far
 * narrower than either score's own. Undefined if the rows leave the metric or its error undefined.
 */
export function pairedDifference(input: PairedInput): PairedDifference | undefined {
  const { metric, target, answers, folds, seedNoise = 0 } = input;
  const [first, second] = answers.map((side) => measure(metric, side, target));
  const difference = second - first;
  if (!Number.isFinite(difference)) return undefined;
  const byFold = folds.map((partition) =>
    partition.map(
      (rows) => scoreOn(metric, answers[1], target, rows) - scoreOn(metric, answers[0], target, rows),
    ),
  );
  const sampling = samplingError(input);
  // These are three estimates of one thing, the noise of training, so the largest is taken and not their sum.
  const training = Math.max(
    TRAINING_VARIANCE * sampling ** 2,
    sum(byFold.map((differences) => varianceBetweenFolds(differences, sampling))),
    seedNoise ** 2,
  );
  const margin = Z_95 * Math.sqrt(sampling ** 2 + training);
  if (!Number.isFinite(margin)) return undefined;
  const gainOf = (value: number): number => (metric.higherIsBetter ? value : -value);
  const countFolds = (sign: number): number => byFold[0].filter((value) => sign * gainOf(value) > 0).length;
  return {
    scores: [first, second],
    difference,
    interval: [difference - margin, difference + margin],
    better: Math.abs(difference) <= margin ? null : gainOf(difference) > 0 ? 1 : 0,
    foldDifferences: byFold[0].map(definedScore),
    foldsWon: [countFolds(-1), countFolds(1)],
  };
}
