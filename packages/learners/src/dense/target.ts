import { classShares, softmaxRows } from "@foldfarm/core";
import type { Dataset, Goal } from "../learner.ts";

/**
 * A regression target is standardised for training, because 32-bit floats would lose a small signal on a
 * large offset.
 */
export interface TargetScale {
  readonly mean: number;
  readonly deviation: number;
}

/**
 * The target's weighted mean and standard deviation. For classes, it returns a scale that changes nothing.
 */
export function fitTargetScale(goal: Goal, { target, weights }: Dataset): TargetScale {
  if (goal.kind === "classification") return { mean: 0, deviation: 1 };
  const average = (term: (value: number) => number): number =>
    target.reduce((sum, value, row) => sum + (weights?.[row] ?? 1) * term(value), 0) / target.length;
  const mean = target[0] + average((value) => value - target[0]);
  return { mean, deviation: Math.sqrt(average((value) => (value - mean) * (value - mean))) || 1 };
}

export function standardise(target: Float64Array, { mean, deviation }: TargetScale): Float64Array {
  const scores = new Float64Array(target.length);
  for (let row = 0; row < scores.length; row++) scores[row] = (target[row] - mean) / deviation;
  return scores;
}

export function weightsOf({ target, weights }: Dataset): Float64Array {
  return weights ?? new Float64Array(target.length).fill(1);
}

/** The number of scores in a row. Two classes need only one, which is the second class's logit. */
export function scoreCount(goal: Goal): number {
  return goal.kind === "regression" || goal.classes === 2 ? 1 : goal.classes;
}

/** The same bytes as a softmax of 0 and each logit. */
function twoClassProbabilities(logits: Float64Array): Float64Array {
  const probabilities = new Float64Array(2 * logits.length);
  for (let row = 0; row < logits.length; row++) {
    const odds = Math.exp(-Math.abs(logits[row]));
    const likelier = +(logits[row] > 0);
    probabilities[2 * row + likelier] = 1 / (1 + odds);
    probabilities[2 * row + 1 - likelier] = odds / (1 + odds);
  }
  return probabilities;
}

/** Turns rows of `scoreCount` scores into probabilities, or into values in the target's own units. */
export function scoresToPredictions(scores: Float64Array, goal: Goal, scale: TargetScale): Float64Array {
  if (goal.kind === "classification")
    return goal.classes === 2 ? twoClassProbabilities(scores) : softmaxRows(scores, goal.classes);
  const values = new Float64Array(scores.length);
  for (let row = 0; row < values.length; row++) values[row] = scale.mean + scores[row] * scale.deviation;
  return values;
}

/**
 * Each class's weighted share, with one extra row spread evenly over the classes so that no share is zero.
 */
export function smoothedPrior(classes: number, { target, weights }: Dataset): Float64Array {
  return Float64Array.from(classShares({ values: target, weights }, classes, 1 / classes));
}
