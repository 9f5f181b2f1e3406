import type { Target } from "../task.ts";
import type { ScoreCounts, ScoreMetric } from "./metric.ts";
import { ascendingOrder } from "./order.ts";

/** The rows, from the lowest probability of the positive class to the highest. */
export function orderByScore(probabilities: Float64Array): Uint32Array {
  const scores = new Float64Array(probabilities.length / 2);
  for (let row = 0; row < scores.length; row++) scores[row] = probabilities[2 * row + 1];
  return ascendingOrder(scores);
}

/** Counts the rows in `order`. Sorting is most of the cost, so one order, or parts of it, can serve several scores. */
export function countByScore(
  probabilities: Float64Array,
  { values, weights }: Target,
  order = orderByScore(probabilities),
): ScoreCounts {
  const rows = order.length;
  const positives = new Float64Array(rows);
  const negatives = new Float64Array(rows);
  let group = -1;
  for (let place = rows - 1, last = NaN; place >= 0; place--) {
    const row = order[place];
    if (probabilities[2 * row + 1] !== last) group++;
    last = probabilities[2 * row + 1];
    const weight = weights ? weights[row] : 1;
    positives[group] += weight * values[row];
    negatives[group] += weight * (1 - values[row]);
  }
  return { positives: positives.subarray(0, group + 1), negatives: negatives.subarray(0, group + 1) };
}

export const rocAuc: ScoreMetric = {
  name: "roc_auc",
  higherIsBetter: true,
  needs: "score",
  suits: ["binary"],
  loss: "log",
  ofCounts({ positives, negatives }) {
    let area = 0;
    let found = 0;
    let passed = 0;
    for (let group = 0; group < positives.length; group++) {
      area += negatives[group] * (found + positives[group] / 2);
      found += positives[group];
      passed += negatives[group];
    }
    return area / (found * passed);
  },
};

export const averagePrecision: ScoreMetric = {
  name: "average_precision",
  dependsOnPositive: true,
  higherIsBetter: true,
  needs: "score",
  suits: ["binary"],
  loss: "log",
  ofCounts({ positives, negatives }) {
    let precisions = 0;
    let found = 0;
    for (let group = 0, listed = 0; group < positives.length; group++) {
      found += positives[group];
      listed += positives[group] + negatives[group];
      if (positives[group] > 0) precisions += (positives[group] * found) / listed;
    }
    return precisions / found;
  },
};
