import {
  type Column,
  type RowIndices,
  selectTarget,
  type Table,
  takeRows,
  type Target,
} from "@foldfarm/core";
import type { Dataset } from "@foldfarm/learners";

/** Rows to learn from. */
export interface Examples {
  readonly features: Table;
  readonly target: Target;
}

export function selectRows({ features, target }: Examples, rows: RowIndices): Examples {
  return { features: takeRows(features, rows), target: selectTarget(target, rows) };
}

function joined<Values extends Float32Array | Float64Array | Int32Array>(
  first: Values,
  second: Values,
): Values {
  const both = new (first.constructor as new (length: number) => Values)(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** `first`, then `second`, each of whose rows counts `weight` times as much as it would have. */
export function joinExamples(first: Examples, second: Examples, weight: number): Examples {
  const weightsOf = ({ features, target }: Examples) =>
    target.weights ?? new Float64Array(features.rows).fill(1);
  const columns = first.features.columns.map((column, index): Column => {
    const more = second.features.columns[index];
    return column.kind === "numeric"
      ? { ...column, values: joined(column.values, (more as typeof column).values) }
      : { ...column, codes: joined(column.codes, (more as typeof column).codes) };
  });
  return {
    features: { rows: first.features.rows + second.features.rows, columns },
    target: {
      task: first.target.task,
      values: joined(first.target.values, second.target.values),
      weights: joined(
        weightsOf(first),
        weightsOf(second).map((own) => own * weight),
      ),
    },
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

/** The rows as a learner takes them, for one of the target's columns or else for all. */
export function datasetOf(
  { features, target }: Examples,
  column: number | undefined,
  classWeights?: readonly number[],
): Dataset {
  const width = target.values.length / features.rows;
  const leading = new Float64Array(features.rows).map((_, row) => target.values[row * width + (column ?? 0)]);
  const values = column === undefined ? target.values : leading;
  if (!target.weights && !classWeights) return { features, target: values };
  const weights = leading.map((label, row) => (target.weights?.[row] ?? 1) * (classWeights?.[label] ?? 1));
  const mean = weights.reduce((sum, weight) => sum + weight) / features.rows;
  return { features, target: values, ...(mean > 0 && { weights: weights.map((weight) => weight / mean) }) };
}
