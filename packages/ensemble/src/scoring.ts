import {
  anchorMetric,
  Confusion,
  countByScore,
  type Fold,
  findMetric,
  gather,
  measure,
  type Metric,
  orderByScore,
  outputCount,
  suitableMetrics,
  type Target,
} from "@foldfarm/core";
import type { CrossFit, HeldOutAnswers } from "./cross-fit.ts";
import { type Decided, takeCombined } from "./decision.ts";
import { relativeWeights, takeTarget } from "./pool.ts";
import type { ClassResults, Score, Scorecard } from "./result.ts";
import { coverageCurve } from "./rules/review.ts";
import { intervalCoverage } from "./sigma.ts";
import { intersect } from "./splits.ts";
import { range } from "./vectors.ts";

export function definedScore(score: number): Score {
  return Number.isFinite(score) ? score : null;
}

function keepMarked(rows: Uint32Array, isMarked: Uint8Array): Uint32Array {
  const kept = new Uint32Array(rows.length);
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    kept[count] = rows[at];
    count += isMarked[rows[at]];
  }
  return kept.subarray(0, count);
}

/** Scores cross-fitted answers by the usual metrics, and fold by fold. */
export function scorecards(
  metric: Metric,
  folds: readonly Fold[],
  crossFit: CrossFit,
  training: Target,
): (answers: Decided) => Scorecard {
  const { target } = crossFit;
  const outputs = outputCount(target.task);
  // Extra scores leave out ordinal metrics unless the classes are ordered. They also leave out ranking
  // metrics, since with few classes a top-three list holds them all.
  const isUsual = (other: Metric): boolean =>
    other.needs === "label" ? !other.ordinal || target.task.kind === "ordinal" : other.needs !== "ranking";
  const metrics = [
    metric,
    ...(metric.needs === "distribution" && metric.unclipped
      ? [anchorMetric(findMetric(metric.unclipped), training)]
      : []),
    ...suitableMetrics(target).filter((other) => other.name !== metric.name && isUsual(other)),
  ];
  const foldPlaces = folds.map(({ valid }) => crossFit.placesOf(intersect(valid, crossFit.rows)));
  const foldTargets = foldPlaces.map((places) => takeTarget(target, places));
  const foldMasks = foldPlaces.map((places) => {
    const isInFold = new Uint8Array(crossFit.rows.length);
    for (const place of places) isInFold[place] = 1;
    return isInFold;
  });
  return (answers) => {
    const order = metrics.some(({ needs }) => needs === "score") ? orderByScore(answers.values) : undefined;
    const counts = order && countByScore(answers.values, target, order);
    const confusion = target.task.kind === "regression" ? undefined : Confusion.of(answers.labels, target);
    const score = (other: Metric): number => {
      if (other.needs === "score" && counts) return other.ofCounts(counts);
      return other.needs === "label" && confusion
        ? other.ofConfusion(confusion)
        : measure(other, answers, target);
    };
    return {
      foldScores: foldPlaces.map((places, fold) => {
        if (places.length === 0) return null;
        if (metric.needs === "score" && order) {
          const ownOrder = keepMarked(order, foldMasks[fold]);
          return definedScore(metric.ofCounts(countByScore(answers.values, target, ownOrder)));
        }
        const part =
          metric.needs === "label"
            ? { values: answers.values, labels: gather(answers.labels, places) }
            : takeCombined(answers, places, outputs);
        return definedScore(measure(metric, part, foldTargets[fold]));
      }),
      metrics: Object.fromEntries(metrics.map((other) => [other.name, definedScore(score(other))])),
      ...(answers.sigma && { intervals: intervalCoverage(answers.values, answers.sigma, target) }),
    };
  };
}

export function describeClasses(answers: HeldOutAnswers, target: Target, isReviewed: boolean): ClassResults {
  const { classes, cells, actual, predicted, total } = Confusion.of(answers.labels, target);
  let [kept, right] = [0, 0];
  const weights = relativeWeights(target);
  for (let row = 0; row < weights.length; row++) {
    if (answers.review[row]) continue;
    kept += weights[row];
    if (answers.labels[row] === target.values[row]) right += weights[row];
  }
  return {
    trainingShares: Array.from(actual, (weight) => weight / total),
    predictedShares: Array.from(predicted, (weight) => weight / total),
    confusion: range(classes).map((truth) => [...cells.subarray(truth * classes, (truth + 1) * classes)]),
    coverage: coverageCurve(answers, target),
    ...(isReviewed && {
      review: { coverage: kept / answers.labels.length, accuracy: definedScore(right / kept) },
    }),
  };
}
