import { outputNames, outputOf, type Predictions, type Task, taskWords } from "@foldfarm/core";
import type { OutputColumn } from "@foldfarm/data";
import { decide, type Decision, needsReview } from "@foldfarm/ensemble";
import type { SubmissionColumn, SubmissionForm } from "@foldfarm/formats";
import { sigmaNames } from "./sigma-names.ts";

/** Some rows' predictions, with all that is needed to write them as a submission. */
export interface Answered {
  readonly task: Task;
  readonly decision: Decision;
  readonly predictions: Predictions;
  readonly ids?: readonly string[];
}

export function labelsOf({ task, decision, predictions }: Answered): string[] {
  const classes = outputNames(task);
  return Array.from(decide(decision, predictions), (label) => classes[label]);
}

function rankings({ task, predictions: { rows, outputs, values } }: Answered, listed: number): string[] {
  const classes = outputNames(task);
  const order = classes.map((_, label) => label);
  return Array.from({ length: rows }, (_, row) =>
    order
      .toSorted((a, b) => values[row * outputs + b] - values[row * outputs + a])
      .slice(0, listed)
      .map((label) => classes[label])
      .join(" "),
  );
}

function valuesOf(column: SubmissionColumn, answered: Answered): OutputColumn["values"] | undefined {
  const { predictions, ids } = answered;
  switch (column.holds) {
    case "id":
      return ids;
    case "label":
      return labelsOf(answered);
    case "ranking":
      return rankings(answered, column.listed);
    case "value":
      return outputOf(predictions.values, predictions.outputs, column.output);
    case "sigma":
      return predictions.sigma && outputOf(predictions.sigma, predictions.outputs, column.output);
  }
}

/** Fills in the form's columns. The id column is left out if the rows have no ids. */
export function submissionColumns(form: SubmissionForm, answered: Answered): OutputColumn[] {
  return form.flatMap((column) => {
    const values = valuesOf(column, answered);
    return values ? [{ name: column.name, values, verbatim: column.verbatim }] : [];
  });
}

/** One column for each class or output, then any sigmas, blank in rows that are not scored. */
export function predictionColumns(task: Task, predictions: Predictions): OutputColumn[] {
  const prefix = taskWords(task).output;
  const { values, sigma, scored } = predictions;
  const columnsOf = (names: readonly string[], all: Float64Array) =>
    names.map((name, output) => {
      const values = outputOf(all, predictions.outputs, output);
      if (scored) for (let row = 0; row < values.length; row++) if (scored[row] === 0) values[row] = NaN;
      return { name, values };
    });
  const outputs = outputNames(task);
  return [
    ...columnsOf(
      outputs.map((name) => `${prefix}_${name}`),
      values,
    ),
    ...(sigma ? columnsOf(sigmaNames(outputs), sigma) : []),
  ];
}

/** The rows that a person should look at. Undefined if the decision has no confidence threshold. */
export function reviewColumns(idName: string | undefined, answered: Answered): OutputColumn[] | undefined {
  const { task, decision, predictions, ids } = answered;
  const flags = needsReview(decision, predictions);
  if (!flags) return undefined;
  const rows = [...flags.keys()].filter((row) => flags[row]);
  const labels = labelsOf(answered);
  return [
    ids && idName !== undefined
      ? { name: idName, values: rows.map((row) => ids[row]) }
      : { name: "row", values: Int32Array.from(rows, (row) => row + 1) },
    { name: "prediction", values: rows.map((row) => labels[row]) },
    ...predictionColumns(task, predictions).map(({ name, values }) => ({
      name,
      values: Float64Array.from(rows, (row) => values[row] as number),
    })),
  ];
}
