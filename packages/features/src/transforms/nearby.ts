import { gather, type RowIndices } from "@foldfarm/core";
import { z } from "zod";
import { distinctNames } from "../recipes/recipe.ts";
import { findGroups, type Keys } from "./shared/groups.ts";
import { innerFolds } from "./shared/inner-folds.ts";
import { type Lines, lineUp, sumsNear, type Window } from "./shared/lines.ts";
import { finite, valuesOf } from "./shared/numbers.ts";
import { responseOf } from "./shared/response.ts";
import { type Neighbourhood, searchWindows, termsOf } from "./shared/window-search.ts";
import { derivedName, type TransformKind } from "./transform.ts";

/** Every pair of a named group and a named column is searched, so both lists are short. */
const names = distinctNames(1, 12).optional();

const schema = z.strictObject({
  by: names,
  columns: names,
  count: z.int().min(1).max(64).default(12),
});

interface State {
  readonly keys: Keys;
  readonly lines: Lines;
  readonly windows: readonly Window[];
  /** Each output's mean over all training rows. */
  readonly means: readonly number[];
}

const INNER_FOLDS = 10;
/** A window's mean is taken as if it also had this many rows at the overall mean. */
const SMOOTHING = 2;

/** The columns for one window: the logarithm of how many rows it has, and then its mean of each output. */
function describe([weights, ...sums]: readonly Float64Array[], means: readonly number[]): Float32Array[] {
  const columns = [weights, ...sums].map(() => new Float32Array(weights.length));
  for (let row = 0; row < weights.length; row++) {
    columns[0][row] = Math.log(1 + weights[row]);
    for (let at = 0; at < sums.length; at++)
      columns[at + 1][row] = finite(means[at] + sums[at][row] / (weights[row] + SMOOTHING));
  }
  return columns;
}

/** The training rows' columns. Each row's come from the other inner folds, so that its own target cannot leak into them. */
function describeNested(
  { grouping, axis, windows }: Neighbourhood,
  { lines, rows }: { lines: Lines; rows: RowIndices },
  foldOf: Uint8Array,
  terms: readonly Float32Array[],
  means: readonly number[],
): Float32Array[] {
  const codes = grouping.codes.map((group, row) => group * INNER_FOLDS + foldOf[row]);
  const byFold = lineUp(rows, { codes, count: grouping.count * INNER_FOLDS }, valuesOf(axis.column), terms);
  // Rows are looked up in the lines' own order, which keeps the searches in the processor's cache.
  const [groups, foldGroups] = [gather(grouping.codes, rows), gather(codes, rows)];
  return windows.flatMap((window) => {
    const own = sumsNear(byFold.lines, window, foldGroups, lines.values);
    const others = sumsNear(lines, window, groups, lines.values).map((all, term) => {
      const sums = new Float64Array(codes.length);
      for (let at = 0; at < rows.length; at++) sums[rows[at]] = all[at] - own[term][at];
      return sums;
    });
    return describe(others, means);
  });
}

/**
 * Adds the number and the mean target of the training rows that are in the row's group, and near it in a numeric column:
 * a shop's sales in the same hour, say. Trees would need a split for every shop and hour to find that.
 */
export const nearby: TransformKind<z.output<typeof schema>, State> = {
  name: "nearby",
  version: 1,
  schema,
  takes: "numeric",
  fit(training, settings) {
    const { features, target, rng } = training;
    const response = responseOf(target);
    const [terms, means] = [termsOf(response), response.outputs.map(({ mean }) => mean)];
    // A window adds a column for each term, so a target with many outputs gets fewer windows.
    const count = Math.ceil((2 * settings.count) / terms.length);
    const found = searchWindows(training, terms, { ...settings, count });
    const foldOf = new Uint8Array(features.rows);
    innerFolds(features.rows, target.groups, INNER_FOLDS, rng).forEach((rows, fold) => {
      for (let at = 0; at < rows.length; at++) foldOf[rows[at]] = fold;
    });
    const derive = found.map((neighbourhood) => {
      const { grouping, axis, windows } = neighbourhood;
      const lined = lineUp(axis.ascending, grouping, valuesOf(axis.column), terms);
      const inputs = [...grouping.columns, axis.column].map(({ name }) => name);
      const parts = [["rows"], ...response.outputs.map(({ labels }) => labels)];
      return {
        inputs,
        outputs: windows.flatMap(({ to }) =>
          parts.map((part) => derivedName(nearby.name, ...inputs, `±${to.toPrecision(2)}`, ...part)),
        ),
        state: { keys: grouping.keys, lines: lined.lines, windows, means },
        training: describeNested(neighbourhood, lined, foldOf, terms, means),
      };
    });
    return { derive };
  },
  compute({ keys, lines, windows, means }, inputs) {
    const values = valuesOf(inputs[keys.length]);
    const groups = keys.length > 0 ? findGroups(keys, inputs.slice(0, -1)) : new Int32Array(values.length);
    return windows.flatMap((window) => describe(sumsNear(lines, window, groups, values), means));
  },
};
