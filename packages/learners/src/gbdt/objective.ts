import { InputError } from "@foldfarm/core";
import { fitTargetScale, type TargetScale, weightsOf } from "../dense/target.ts";
import type { Dataset, Goal } from "../learner.ts";
import { weightedQuantile } from "./quantile.ts";

/** The loss to minimise, and the scores that boosting starts from. */
export interface Objective {
  readonly goal: Goal;
  /** The level of the pinball loss. Absent for log loss and squared error. */
  readonly quantile?: number;
  readonly scale: TargetScale;
  /** Each output's score before any tree. */
  readonly base: Float32Array;
}

/** The log of each class's share, or for two classes the second's log odds. */
function classScores(classes: number, train: Dataset): Float32Array {
  // Each class starts with half a row, so that a class with no rows in this fold still has a finite score.
  const sizes = new Float64Array(classes).fill(0.5);
  const { target, weights } = train;
  for (let row = 0; row < target.length; row++) sizes[target[row] | 0] += weights ? weights[row] : 1;
  if (classes === 2) return Float32Array.of(Math.log(sizes[1] / sizes[0]));
  return Float32Array.from(sizes, (size) => Math.log(size / train.target.length));
}

export function objectiveOf(goal: Goal, train: Dataset, quantile: number | undefined): Objective {
  const scale = fitTargetScale(goal, train);
  if (goal.kind === "regression") {
    // Scores are measured from the best constant prediction, where 32-bit floats are then most precise.
    const mean =
      quantile === undefined ? scale.mean : weightedQuantile(train.target, weightsOf(train), quantile);
    return { goal, quantile, scale: { ...scale, mean }, base: Float32Array.of(0) };
  }
  if (quantile === undefined) return { goal, scale, base: classScores(goal.classes, train) };
  throw new InputError(
    `gbdt cannot use "quantile: ${quantile}" on classes: it needs a numeric target. Remove it, or choose a regression metric.`,
  );
}
