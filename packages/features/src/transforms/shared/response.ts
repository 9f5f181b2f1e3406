import { type Target, targetWidth } from "@foldfarm/core";
import type { Groups } from "./groups.ts";
import { best } from "./sample.ts";

/** The target, or one part of it such as a class's indicator, as one number for each row. */
export interface Output {
  /** The name of its class or target column, for naming new columns. Empty if it is the only output. */
  readonly labels: readonly string[];
  readonly mean: number;
  /** Each row's value minus `mean`. */
  readonly centred: Float64Array;
}

export interface Response {
  readonly outputs: readonly Output[];
  /** Row weights, scaled to a mean of 1 so that a sum of weights is comparable to a count of rows. */
  readonly weights: Float64Array;
}

const MOST_OUTPUTS = 10;

function weightsOf(rows: number, weights?: Float64Array): Float64Array {
  const total = weights?.reduce((sum, weight) => sum + weight, 0) ?? 0;
  return weights && total > 0
    ? weights.map((weight) => (weight * rows) / total)
    : new Float64Array(rows).fill(1);
}

/**
 * The target as numbers that can be averaged: the positive class's indicator (binary), the class's rank
 * (ordinal), an indicator for each class (multiclass), or the values themselves (regression). If there are
 * more than `MOST_OUTPUTS`, it keeps the classes with the most weight, or the first regression targets.
 */
export function responseOf(target: Target): Response {
  const { task, values } = target;
  const width = targetWidth(task);
  const rows = values.length / width;
  const weights = weightsOf(rows, target.weights);
  const output = (labels: string[], valueAt: (row: number) => number): Output => {
    const centred = new Float64Array(rows);
    let sum = 0;
    for (let row = 0; row < rows; row++) sum += weights[row] * (centred[row] = valueAt(row));
    const mean = sum / rows;
    for (let row = 0; row < rows; row++) centred[row] -= mean;
    return { labels, mean, centred };
  };
  if (task.kind === "regression" && width > 1) {
    const names = task.outputs.slice(0, MOST_OUTPUTS);
    return { weights, outputs: names.map((name, at) => output([name], (row) => values[row * width + at])) };
  }
  if (task.kind !== "multiclass") return { weights, outputs: [output([], (row) => values[row])] };
  const totals = task.classes.map(() => 0);
  for (let row = 0; row < rows; row++) totals[values[row]] += weights[row];
  const labels = best([...totals.keys()], MOST_OUTPUTS, (label) => totals[label]).sort((a, b) => a - b);
  const outputs = labels.map((label) =>
    output([task.classes[label]], (row) => Number(values[row] === label)),
  );
  return { weights, outputs };
}

/** Each group's total weight. With `values`, each group's weighted sum of the values. */
export function groupSums(
  { codes, count }: Groups,
  weights: Float64Array,
  values?: Float64Array,
): Float64Array {
  const sums = new Float64Array(count);
  if (values) for (let row = 0; row < codes.length; row++) sums[codes[row]] += weights[row] * values[row];
  else for (let row = 0; row < codes.length; row++) sums[codes[row]] += weights[row];
  return sums;
}

/** A table for `lookUp`: each group's mean, as if it also had `smoothing` rows at the overall mean. */
export function smoothedMeans(
  mean: number,
  sums: Float64Array,
  totals: Float64Array,
  smoothing: number,
): Float32Array {
  const table = new Float32Array(sums.length + 1).fill(mean);
  for (let group = 0; group < sums.length; group++)
    table[group + 1] = mean + sums[group] / (totals[group] + smoothing);
  return table;
}
