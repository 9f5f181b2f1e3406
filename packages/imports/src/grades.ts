import {
  InputError,
  mean,
  type Predictions,
  type RowIndices,
  softmaxRows,
  type Target,
  type Task,
} from "@foldfarm/core";
import { numberOf } from "@foldfarm/ingest";

/** In standard deviations of the target. A larger gap between the means suggests that classes are numbered differently. */
const MOST_BIAS = 0.5;
const NARROWEST_SPREAD = 1e-3;

/** The number that stands for each ordered class: its label if all labels are numbers, or else its rank from 0. */
export function gradesOf(task: Task): number[] | undefined {
  if (task.kind !== "ordinal") return undefined;
  const numbers = task.classes.flatMap((label) => numberOf(label) ?? []);
  return numbers.length === task.classes.length ? numbers : [...task.classes.keys()];
}

export function asQuantity(target: Target, grades: readonly number[], name: string): Target {
  const task = { kind: "regression", outputs: [name] } as const;
  return { ...target, task, values: target.values.map((label) => grades[label]) };
}

/**
 * Turns a regression's values into class probabilities, with a normal curve around each value, as wide as the OOF
 * errors. A higher value always gives a higher expected grade, so cut points lose nothing.
 */
export function spreaderFor(
  origin: string,
  oof: Predictions,
  { values: truth }: Target,
  scored: RowIndices,
  grades: readonly number[],
): (predictions: Predictions) => Predictions {
  const meanOver = (valueAt: (row: number) => number): number => mean(new Float64Array(scored).map(valueAt));
  const [ours, theirs] = [truth, oof.values].map((values) => meanOver((row) => values[row]));
  if (Math.abs(theirs - ours) > MOST_BIAS * Math.sqrt(meanOver((row) => (truth[row] - ours) ** 2))) {
    throw new InputError(
      `${origin} is on another scale: its values average ${theirs.toPrecision(3)}, and the target's ${ours.toPrecision(3)}. ` +
        `Save values that count the classes as ${grades.slice(0, 20).join(", ")}.`,
    );
  }
  const variance = Math.max(
    meanOver((row) => (oof.values[row] - truth[row]) ** 2),
    NARROWEST_SPREAD ** 2,
  );
  const outputs = grades.length;
  return (predictions) => {
    const logits = new Float64Array(predictions.rows * outputs).map(
      (_, at) =>
        -((predictions.values[Math.floor(at / outputs)] - grades[at % outputs]) ** 2) / (2 * variance),
    );
    return { ...predictions, outputs, values: softmaxRows(logits, outputs) };
  };
}
