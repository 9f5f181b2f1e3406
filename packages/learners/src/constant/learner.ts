import { classShares, pack, unpack } from "@foldfarm/core";
import { fitTargetScale } from "../dense/target.ts";
import type { Dataset, Goal, Learner, Model } from "../learner.ts";

export function priorOf(goal: Goal, train: Dataset): Float64Array {
  if (goal.kind === "regression") return Float64Array.of(fitTargetScale(goal, train).mean);
  // Adding half a row to each class keeps log loss finite for a class with no training rows.
  return Float64Array.from(classShares({ values: train.target, weights: train.weights }, goal.classes, 0.5));
}

export function constantModel(answer: Float64Array): Model {
  return {
    predict: ({ rows }) => new Float64Array(rows * answer.length).map((_, at) => answer[at % answer.length]),
  };
}

export const learner: Learner = {
  fit: ({ goal, train }) => ({ model: pack(priorOf(goal, train)) }),
  load: (bytes) => constantModel(unpack(bytes)),
};
