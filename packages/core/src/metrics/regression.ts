import { outputCount, type Target } from "../task.ts";
import type { ValuesMetric } from "./metric.ts";

/**
 * The weighted mean of each column of `values`, which is row-major with a row for each of the target's rows.
 */
export function columnMeans(values: Float64Array, { task, weights }: Target): number[] {
  const width = outputCount(task);
  return Array.from({ length: width }, (_, column) => {
    let sum = 0;
    let total = 0;
    for (let row = 0, at = column; at < values.length; row++, at += width) {
      const weight = weights ? weights[row] : 1;
      sum += weight * values[at];
      total += weight;
    }
    return sum / total;
  });
}

export function meanErrors(predicted: Float64Array, target: Target, kind: "absolute" | "squared"): number[] {
  const { values } = target;
  const errors = new Float64Array(values.length);
  const isSquared = kind === "squared";
  for (let at = 0; at < errors.length; at++) {
    const error = predicted[at] - values[at];
    errors[at] = isSquared ? error * error : Math.abs(error);
  }
  return columnMeans(errors, target);
}

/** Several targets are scored one by one and averaged, as scikit-learn does. */
const overTargets = (scores: number[]): number => scores.reduce((a, b) => a + b) / scores.length;

/** log(1 + value). A negative prediction counts as 0, the nearest value that the target can have. */
export function toLogScale(values: Float64Array): Float64Array {
  return values.map((value) => Math.log1p(Math.max(value, 0)));
}

const traits = { higherIsBetter: false, needs: "value", suits: ["regression"] } as const;

export const rmse: ValuesMetric = {
  ...traits,
  name: "rmse",
  smooth: true,
  ofValues: (predicted, target) => overTargets(meanErrors(predicted, target, "squared").map(Math.sqrt)),
};

export const rmsle: ValuesMetric = {
  ...traits,
  name: "rmsle",
  smooth: true,
  logScale: true,
  objection({ values }) {
    const negative = values.find((value) => value < 0);
    return negative === undefined
      ? undefined
      : `it has negative values, such as ${negative}. Use "rmse" or "mae".`;
  },
  ofValues: (predicted, target) =>
    rmse.ofValues(toLogScale(predicted), { ...target, values: toLogScale(target.values) }),
};

export const mae: ValuesMetric = {
  ...traits,
  name: "mae",
  loss: "absolute",
  ofValues: (predicted, target) => overTargets(meanErrors(predicted, target, "absolute")),
};

export const r2: ValuesMetric = {
  ...traits,
  name: "r2",
  higherIsBetter: true,
  smooth: true,
  ofValues(predicted, target) {
    const means = columnMeans(target.values, target);
    const constant = target.values.map((_, at) => means[at % means.length]);
    const variances = meanErrors(constant, target, "squared");
    return overTargets(
      meanErrors(predicted, target, "squared").map((error, column) =>
        variances[column] > 0 ? 1 - error / variances[column] : Number(error === 0),
      ),
    );
  },
};
