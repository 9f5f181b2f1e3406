import { outputNames, type Task } from "@foldfarm/core";
import { type Decision, needsReview } from "@foldfarm/ensemble";
import { labelsOf } from "@foldfarm/submission";
import type { AnsweredRows } from "./answer-rows.ts";
import type { Reasons } from "./reasons/reasons.ts";

export interface Prediction {
  /** Classification: the decided class, spelled as in the training file. */
  readonly label?: string;
  /** Classification: each class's probability, keyed by its label. */
  readonly probabilities?: Readonly<Record<string, number>>;
  /** With a confidence threshold: whether a person should look at this row. */
  readonly review?: boolean;
  /** Regression: the predicted values, keyed by target column. */
  readonly values?: Readonly<Record<string, number>>;
  /** Regression, where the blend gives them: each value's standard deviation. */
  readonly sigmas?: Readonly<Record<string, number>>;
  /** Regression, with `interval`: each value's interval, keyed by target column. */
  readonly intervals?: Readonly<Record<string, { readonly lower: number; readonly upper: number }>>;
  /** Classification, with `interval`: the classes that cannot be ruled out. `label` is always among them. */
  readonly labels?: readonly string[];
  /** With `reasons`: one for each regression target, or one for a class. */
  readonly reasons?: readonly Reasons[];
}

export function answerRecords(task: Task, decision: Decision, answered: AnsweredRows): Prediction[] {
  const { predictions, ranges, labelSets, reasons } = answered;
  const { values, sigma } = predictions;
  const names = outputNames(task);
  const byName = <Value>(row: number, valueAt: (at: number) => Value) =>
    Object.fromEntries(names.map((name, output) => [name, valueAt(row * names.length + output)]));
  if (task.kind === "regression") {
    return Array.from({ length: predictions.rows }, (_, row) => ({
      values: byName(row, (at) => values[at]),
      ...(sigma && { sigmas: byName(row, (at) => sigma[at]) }),
      ...(ranges && {
        intervals: byName(row, (at) => ({ lower: ranges.lower[at], upper: ranges.upper[at] })),
      }),
      ...(reasons && { reasons: reasons[row] }),
    }));
  }
  const review = needsReview(decision, predictions);
  return labelsOf({ task, decision, predictions }).map((label, row) => ({
    label,
    probabilities: byName(row, (at) => values[at]),
    ...(review && { review: review[row] === 1 }),
    ...(labelSets && { labels: labelSets[row].map((index) => names[index]) }),
    ...(reasons && { reasons: reasons[row] }),
  }));
}
