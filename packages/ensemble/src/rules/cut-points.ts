import { type LabelMetric, outputCount, type Target } from "@foldfarm/core";
import { countCutsBelow, expectedIndices } from "../decision.ts";
import { relativeWeights } from "../pool.ts";
import { dot, range } from "../vectors.ts";
import { Sweep } from "./sweep.ts";

const MOST_PASSES = 3;

function moments(values: Float64Array, weights: Float64Array): { mean: number; deviation: number } {
  const mean = dot(values, weights) / values.length;
  const squares = values.map((value) => (value - mean) ** 2);
  return { mean, deviation: Math.sqrt(dot(squares, weights) / values.length) };
}

/**
 * Kappa is highest when predictions have the same mean and spread as the truth, but expected class indices
 * are spread too narrowly. So the search starts from the cuts that stretch them to match. Those depend on
 * only four numbers, so they hardly overfit.
 */
export function fitCutPoints(probabilities: Float64Array, target: Target, metric: LabelMetric): number[] {
  const classes = outputCount(target.task);
  const expected = expectedIndices(probabilities, classes);
  const weights = relativeWeights(target);
  const [ours, truth] = [moments(expected, weights), moments(target.values, weights)];
  const cuts = range(classes - 1).map((label) =>
    metric.ordinal && ours.deviation > 0 && truth.deviation > 0
      ? ours.mean + ((label + 0.5 - truth.mean) * ours.deviation) / truth.deviation
      : label + 0.5,
  );
  const sweep = new Sweep(metric, target, countCutsBelow(expected, cuts));
  for (let turn = 0, settled = 0; settled < cuts.length && turn < MOST_PASSES * cuts.length; turn++) {
    const label = turn % cuts.length;
    const floor = label > 0 ? cuts[label - 1] : -Infinity;
    const ceiling = cuts.at(label + 1) ?? Infinity;
    for (let row = 0; row < expected.length; row++) {
      if (expected[row] > floor && expected[row] <= ceiling)
        sweep.offer(row, expected[row], label, label + 1);
    }
    const moved = Math.min(Math.max(sweep.move(cuts[label]), floor), ceiling);
    settled = moved === cuts[label] ? settled + 1 : 1;
    cuts[label] = moved;
  }
  return cuts;
}
