import type { Task } from "@foldfarm/core";
import type { Goal } from "./learner.ts";

/** What a learner is asked to fit for a task. It treats ordered classes like any others. */
export function goalOf(task: Task): Goal {
  return task.kind === "regression"
    ? { kind: "regression" }
    : { kind: "classification", classes: task.classes.length };
}

/** The number of values in one row of a model's predictions: a probability for each class, or one value. */
export function predictionWidth(goal: Goal): number {
  return goal.kind === "regression" ? 1 : goal.classes;
}
