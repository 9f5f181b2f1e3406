import { gather, type RowIndices } from "./table.ts";

/** Labels are spelled as in the input, in the order of every probability matrix: rank order if ordinal. */
export interface ClassificationTask {
  readonly kind: "binary" | "multiclass" | "ordinal";
  readonly classes: readonly string[];
}

export interface RegressionTask {
  readonly kind: "regression";
  /** The target columns' names. */
  readonly outputs: readonly string[];
}

export type Task = ClassificationTask | RegressionTask;

/** What is to be predicted, for every training row. */
export interface Target {
  readonly task: Task;
  /** Class indices, or row-major regression values. */
  readonly values: Float64Array;
  /** Sample weights; absent when all rows count alike. */
  readonly weights?: Float64Array;
  /** Under grouped folds, each row's group. Inner folds keep these whole too. */
  readonly groups?: Uint32Array;
  /** Under forward folds, each row's time. */
  readonly times?: Float64Array;
}

/** Of two classes, the one that a single probability, a threshold and metrics such as `f1` speak of. */
export function positiveClass(task: Task): string | undefined {
  return task.kind !== "regression" && task.classes.length === 2 ? task.classes[1] : undefined;
}

/** Whether two tasks have the same two classes, and differ in which is positive. */
export function hasOppositePositive(task: Task, other: Task): boolean {
  if (task.kind !== "binary" || other.kind !== "binary") return false;
  return task.classes[0] === other.classes[1] && task.classes[1] === other.classes[0];
}

/** Values in one row of predictions. A binary task has two. */
export function outputCount(task: Task): number {
  return task.kind === "regression" ? task.outputs.length : task.classes.length;
}

/** Values in one row of a target. */
export function targetWidth(task: Task): number {
  return task.kind === "regression" ? task.outputs.length : 1;
}

export function selectTarget({ task, values, weights, groups, times }: Target, rows: RowIndices): Target {
  return {
    task,
    values: gather(values, rows, targetWidth(task)),
    ...(weights && { weights: gather(weights, rows) }),
    ...(groups && { groups: gather(groups, rows) }),
    ...(times && { times: gather(times, rows) }),
  };
}
