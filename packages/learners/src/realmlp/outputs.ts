import { softmaxRows } from "@foldfarm/core";
import type { TargetScale } from "../dense/target.ts";
import type { Dataset, Goal } from "../learner.ts";
import type { Network } from "./network.ts";
import type { Weights } from "./weights.ts";

/** What turns a network's outputs into predictions. */
export interface Head {
  readonly goal: Goal;
  readonly scale: TargetScale;
  /** The range of the training targets. Regression predictions are clamped to it. */
  readonly low: number;
  readonly high: number;
  readonly smoothing: number;
}

/** The networks' mean prediction for the current batch. Probabilities still include label smoothing. */
export function averageNetworks(
  network: Network,
  networks: readonly Weights[],
  rows: number,
  { goal, scale, low, high }: Head,
): Float64Array {
  const sums = networks
    .map((weights) => network.outputs(weights, rows))
    .map((outputs) => (goal.kind === "regression" ? outputs : softmaxRows(outputs, goal.classes)))
    .reduce((sum, values) => sum.map((value, at) => value + values[at]));
  return sums.map((sum) =>
    goal.kind === "regression"
      ? Math.min(high, Math.max(low, scale.mean + (scale.deviation * sum) / networks.length))
      : sum / networks.length,
  );
}

/**
 * Subtracting the smoothing could make a probability negative, so `unsmooth` uses a soft floor at zero. This
 * is the floor's width, as a share of what smoothing added.
 */
const SOFTNESS = 0.2;

/**
 * Undoes label smoothing, in place. Smoothing teaches the network to add an equal share to every class, which
 * would swamp a rare class's probability. The order of each row's classes does not change.
 */
export function unsmooth(predictions: Float64Array, { goal, smoothing }: Head): Float64Array {
  if (goal.kind === "regression" || smoothing === 0) return predictions;
  const added = smoothing / goal.classes;
  for (let start = 0; start < predictions.length; start += goal.classes) {
    let sum = 0;
    for (let at = start; at < start + goal.classes; at++) {
      const excess = predictions[at] - added;
      sum += predictions[at] = excess + Math.sqrt(excess * excess + SOFTNESS * added * SOFTNESS * added);
    }
    for (let at = start; at < start + goal.classes; at++) predictions[at] /= sum;
  }
  return predictions;
}

/** The weighted log loss or squared error. */
export function meanLoss(predictions: Float64Array, goal: Goal, { target, weights }: Dataset): number {
  const lossOf = (value: number, row: number): number =>
    goal.kind === "regression"
      ? (predictions[row] - value) ** 2
      : -Math.log(Math.max(predictions[row * goal.classes + value], 1e-15));
  return (
    target.reduce((sum, value, row) => sum + (weights?.[row] ?? 1) * lossOf(value, row), 0) / target.length
  );
}
