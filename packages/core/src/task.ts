import { gather, type RowIndices } from "./table.ts";

/**
 * `classes` are spelled as in the input, and give the column order of every probability matrix. For an
 * ordinal task that is the order of rank.
 */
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

/** The task's class labels. Regression has none. */
export function classNames(task: Task): readonly string[] {
  return task.kind === "regression" ? [] : task.classes;
}

/** True for a binary task, and for an ordinal task with two ranks. One probability then gives the other. */
export function hasTwoClasses(task: Task): boolean {
  return classNames(task).length === 2;
}

/** Of two classes, the one that a single probability, a threshold and metrics such as `f1` refer to. */
export function positiveClass(task: Task): string | undefined {
  return hasTwoClasses(task) ? classNames(task)[1] : undefined;
}

/** Whether two tasks have the same two classes, and differ in which is positive. */
export function hasOppositePositive(task: Task, other: Task): boolean {
  if (task.kind !== "binary" || other.kind !== "binary") return false;
  return task.classes[0] === other.classes[1] && task.classes[1] === other.classes[0];
}

/** The name of each value in a row of predictions: the class labels, or the regression targets' names. */
export function outputNames(task: Task): readonly string[] {
  return task.kind === "regression" ? task.outputs : task.classes;
}

/** The number of values in one row of predictions. A binary task has two. */
export function outputCount(task: Task): number {
  return outputNames(task).length;
}

/** The number of values in one row of a target. */
export function targetWidth(task: Task): number {
  return task.kind === "regression" ? task.outputs.length : 1;
}

/** Each row's class index. For regression, every row is in stratum 0. */
export function strataOf({ task, values }: Target): Float64Array {
  return task.kind === "regression" ? new Float64Array(values.length / targetWidth(task)) : values;
}

/** Looks up what a perfect model would predict for one output in a row: the target's value, or 1 or 0 for a class. */
export function perfectOutput({ task, values }: Target, output: number): (row: number) => number {
  const width = targetWidth(task);
  return task.kind === "regression"
    ? (row) => values[row * width + output]
    : (row) => +(values[row] === output);
}

/** The task's kind for a message. If it has classes, `aboutClasses` gives the text that follows the kind. */
export function describeKind(task: Task, aboutClasses: (classes: readonly string[]) => string): string {
  return task.kind === "regression" ? task.kind : task.kind + aboutClasses(task.classes);
}

interface TaskWords {
  /** One value in a row of predictions. */
  readonly output: string;
  /** All the values that a model predicts. */
  readonly outputs: string;
  /** The metric that `smoothLoss` returns. */
  readonly smoothLoss: string;
}

/** The words that messages, headings and column names use for a task's predictions and losses. */
export function taskWords(task: Task): TaskWords {
  return task.kind === "regression"
    ? {
        output: "prediction",
        outputs: "the predicted values",
        smoothLoss: "RMSE",
      }
    : { output: "probability", outputs: "probabilities", smoothLoss: "log loss" };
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
