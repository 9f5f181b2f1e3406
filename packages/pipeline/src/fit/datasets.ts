import { gather, outputCount, type RowIndices, type Table, takeRows, type Target } from "@foldfarm/core";
import type { Training } from "@foldfarm/formats";
import type { Dataset } from "@foldfarm/learners";

export interface LabelledRows {
  readonly features: Table;
  readonly target: Target;
}

export function selectRows({ features, target }: LabelledRows, rows: RowIndices): LabelledRows {
  const { task, values, weights } = target;
  const width = task.kind === "regression" ? outputCount(task) : 1;
  return {
    features: takeRows(features, rows),
    target: { task, values: gather(values, rows, width), weights: weights && gather(weights, rows) },
  };
}

/** Each class's share of the rows' weight. Undefined for regression. */
export function classShares({ task, values, weights }: Target): number[] | undefined {
  if (task.kind === "regression") return undefined;
  const totals = task.classes.map(() => 0);
  values.forEach((label, row) => (totals[label] += weights?.[row] ?? 1));
  const total = totals.reduce((sum, weight) => sum + weight);
  return totals.map((weight) => weight / total);
}

export function classWeightsOf(training: Training, target: Target): number[] | undefined {
  if (training.classWeight === "none") return undefined;
  return classShares(target)?.map((share, _, shares) => (share > 0 ? 1 / (shares.length * share) : 1));
}

/** The rows as a learner takes them, for one of the target's columns. */
export function datasetOf(
  { features, target }: LabelledRows,
  column: number,
  logTarget: boolean,
  classWeights?: readonly number[],
): Dataset {
  const width = target.values.length / features.rows;
  const values = new Float64Array(features.rows).map((_, row) => target.values[row * width + column]);
  const labelled = { features, target: logTarget ? values.map(Math.log1p) : values };
  if (!target.weights && !classWeights) return labelled;
  const weights = values.map((label, row) => (target.weights?.[row] ?? 1) * (classWeights?.[label] ?? 1));
  const mean = weights.reduce((sum, weight) => sum + weight) / features.rows;
  return mean > 0 ? { ...labelled, weights: weights.map((weight) => weight / mean) } : labelled;
}
