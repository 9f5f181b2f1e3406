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
  return target.map((value) => (value - mean) / deviation);
}

export function weightsOf({ target, weights }: Dataset): Float64Array {
  return weights ?? new Float64Array(target.length).fill(1);
}

/** The number of scores in a row. Two classes need only one, which is the second class's logit. */
export function scoreCount(goal: Goal): number {
  return goal.kind === "regression" || goal.classes === 2 ? 1 : goal.classes;
}

/** Turns rows of `scoreCount` scores into probabilities, or into values in the target's own units. */
export function scoresToPredictions(scores: Float64Array, goal: Goal, scale: TargetScale): Float64Array {
  if (goal.kind === "regression") return scores.map((score) => scale.mean + score * scale.deviation);
  if (goal.classes !== 2) return softmaxRows(scores, goal.classes);
  const logits = new Float64Array(2 * scores.length);
  scores.forEach((score, row) => (logits[2 * row + 1] = score));
  return softmaxRows(logits, 2);
}

/**
 * Each class's weighted share, with one extra row spread evenly over the classes so that no share is zero.
 */
export function smoothedPrior(classes: number, { target, weights }: Dataset): Float64Array {
  return Float64Array.from(classShares({ values: target, weights }, classes, 1 / classes));
}
