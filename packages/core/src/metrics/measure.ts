import { outputCount, type Target } from "../task.ts";
import { Confusion } from "./confusion.ts";
import { countByScore } from "./curves.ts";
import type { Metric } from "./metric.ts";

/** The predictions for a target's rows, in the forms that metrics score. */
export interface Answers {
  /** Row-major class probabilities or regression values. */
  readonly values: Float64Array;
  /** The predicted class indices. By default, each row's likeliest class. */
  readonly labels?: Int32Array;
  /** A standard deviation for each of `values`. Without it, a metric that needs one is undefined. */
  readonly sigma?: Float64Array;
}

/** Each row's class with the highest probability × multiplier. Ties go to the earlier class. */
export function likeliestClasses(
  probabilities: Float64Array,
  classes: number,
  multipliers: readonly number[] = [],
): Int32Array {
  const scales = new Float64Array(classes).fill(1);
  scales.set(multipliers);
  const labels = new Int32Array(probabilities.length / classes);
  for (let row = 0, at = 0; row < labels.length; row++) {
    let best = 0;
    let most = probabilities[at++] * scales[0];
    for (let label = 1; label < classes; label++) {
      const value = probabilities[at++] * scales[label];
      if (value > most) {
        most = value;
        best = label;
      }
    }
    labels[row] = best;
  }
  return labels;
}

/**
 * Fixes the reference values of a metric that depends on the training target. Call this before scoring any
 * rows other than the whole training table, such as a fold or a hold-out.
 */
export function anchorMetric(metric: Metric, training: Target): Metric {
  return metric.anchor?.(training) ?? metric;
}

export function measure(stated: Metric, { values, labels, sigma }: Answers, target: Target): number {
  const metric = anchorMetric(stated, target);
  switch (metric.needs) {
    case "label": {
      const decided = labels ?? likeliestClasses(values, outputCount(target.task));
      return metric.ofConfusion(Confusion.of(decided, target));
    }
    case "score":
      return metric.ofCounts(countByScore(values, target));
    case "distribution":
      return sigma ? metric.ofDistribution(values, sigma, target) : NaN;
    default:
      return metric.ofValues(values, target);
  }
}
