import {
  allRows,
  classShares,
  type Column,
  mean,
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

function joined<Values extends Float32Array | Float64Array | Int32Array | Uint32Array>(
  first: Values,
  second: Values,
): Values {
  const both = new (first.constructor as new (length: number) => Values)(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** If `second` has no weights, each of its rows gets the mean weight of `first`. */
function joinedWeights(first: Examples, second: Examples, weight: number): Float64Array {
  const own = first.target.weights ?? new Float64Array(first.features.rows).fill(1);
  const further = second.target.weights ?? new Float64Array(second.features.rows).fill(mean(own));
  return joined(
    own,
    further.map((each) => each * weight),
  );
}

/** Appends the rows of `second` to `first`, and multiplies their weights by `weight`. */
export function joinExamples(first: Examples, second: Examples, weight: number): Examples {
  const { groups, times } = first.target;
  const isWeighted = weight !== 1 || (first.target.weights ?? second.target.weights) !== undefined;
  const columns = first.features.columns.map((column, index): Column => {
    const more = second.features.columns[index];
    return column.kind === "numeric"
      ? { ...column, values: joined(column.values, (more as typeof column).values) }
      : { ...column, codes: joined(column.codes, (more as typeof column).codes) };
  });
  const texts = first.features.texts?.map(({ name, codes, levels }, index) => {
    const more = second.features.texts![index];
    const shifted = more.codes.map((code) => (code < 0 ? code : code + levels.length));
    return { name, codes: joined(codes, shifted), levels: levels.concat(more.levels) };
  });
  return {
    features: { rows: first.features.rows + second.features.rows, columns, ...(texts && { texts }) },
    target: {
      task: first.target.task,
      values: joined(first.target.values, second.target.values),
      ...(isWeighted && { weights: joinedWeights(first, second, weight) }),
      ...(times && { times: joined(times, new Float64Array(second.features.rows).fill(NaN)) }),
      // Each appended row is a group of its own, with a number too high to clash with an existing group.
      ...(groups && {
        groups: joined(
          groups,
          allRows(second.features.rows).map((row) => 2 ** 31 + groups.length + row),
        ),
      }),
    },
  };
}

/** Each class's share of the rows' weight. Undefined for regression. */
export function priorOf(target: Target): number[] | undefined {
  const { task } = target;
  return task.kind === "regression" ? undefined : classShares(target, task.classes.length);
}

/** Converts rows to a learner's input. `column` picks one target column, and undefined means all of them. */
export function datasetOf(
  { features, target }: Examples,
  column: number | undefined,
  classWeights?: readonly number[],
): Dataset {
  const width = target.values.length / features.rows;
  const leading = new Float64Array(features.rows).map((_, row) => target.values[row * width + (column ?? 0)]);
  const values = column === undefined ? target.values : leading;
  const plain = { features, target: values, ...(target.groups && { groups: target.groups }) };
  if (!target.weights && !classWeights) return plain;
  const weights = leading.map((label, row) => (target.weights?.[row] ?? 1) * (classWeights?.[label] ?? 1));
  const average = mean(weights);
  return { ...plain, ...(average > 0 && { weights: weights.map((weight) => weight / average) }) };
}
