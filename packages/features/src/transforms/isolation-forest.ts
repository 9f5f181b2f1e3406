import {
  allRows,
  ascendingOrder,
  power,
  quantile,
  type Rng,
  type RowIndices,
  strataOf,
} from "@foldfarm/core";
import { z } from "zod";
import { sortedPresent, valuesOf } from "./shared/numbers.ts";
import { drawRows } from "./shared/sample.ts";
import { columnNames, type TransformKind } from "./transform.ts";

const schema = z.strictObject({
  columns: columnNames.optional(),
  share: z.number().positive().max(0.5).default(0.02),
  trees: z.int().min(1).max(1000).default(100),
});

const DEPTH = 8;
const SAMPLE_ROWS = power(2, DEPTH);
/**
 * Rows go through all the trees in blocks of this size, so that their values stay in the processor's cache.
 */
const BLOCK_ROWS = 8192;
const EULER = 0.5772156649;
/** A node becomes a leaf if this many randomly drawn columns are all constant on its rows. */
const COLUMN_TRIES = 16;

interface Input {
  readonly values: Float32Array;
  /** Used in place of a missing value, so that a gap does not make a row look like an outlier. */
  readonly median: number;
}

/** The mean depth at which a random tree isolates one row out of `rows`. */
function expectedDepth(rows: number): number {
  return rows <= 2 ? Math.max(rows - 1, 0) : 2 * (Math.log(rows - 1) + EULER) - (2 * (rows - 1)) / rows;
}

/** Moves the rows that are at or below the cut to the front, and returns how many there are. */
function partition(rows: RowIndices, { values, median }: Input, cut: number): number {
  const missingGoesLow = Number(median <= cut);
  let low = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    rows[at] = rows[low];
    rows[low] = row;
    low += Number.isNaN(values[row]) ? missingGoesLow : Number(values[row] <= cut);
  }
  return low;
}

function randomSplit(inputs: readonly Input[], sample: RowIndices, rng: Rng): [Input, number] | undefined {
  for (let tries = 0; sample.length > 1 && tries < COLUMN_TRIES; tries++) {
    const input = inputs[rng.below(inputs.length)];
    let [low, high] = [Infinity, -Infinity];
    for (const row of sample) {
      if (input.values[row] < low) low = input.values[row];
      if (input.values[row] > high) high = input.values[row];
    }
    if (low < high) return [input, low + rng.uniform() * (high - low)];
  }
  return undefined;
}

/** A leaf is just a number: the path length of the rows that end there. */
type Tree = number | { readonly input: Input; readonly cut: number; readonly low: Tree; readonly high: Tree };

function grow(inputs: readonly Input[], sample: RowIndices, depth: number, rng: Rng): Tree {
  const split = depth < DEPTH ? randomSplit(inputs, sample, rng) : undefined;
  if (!split) return depth + expectedDepth(sample.length);
  const [input, cut] = split;
  const count = partition(sample, input, cut);
  const low = grow(inputs, sample.subarray(0, count), depth + 1, rng);
  return { input, cut, low, high: grow(inputs, sample.subarray(count), depth + 1, rng) };
}

function addPathLengths(tree: Tree, rows: RowIndices, lengths: Float64Array): void {
  if (typeof tree === "number") {
    for (let at = 0; at < rows.length; at++) lengths[rows[at]] += tree;
    return;
  }
  const count = partition(rows, tree.input, tree.cut);
  addPathLengths(tree.low, rows.subarray(0, count), lengths);
  addPathLengths(tree.high, rows.subarray(count), lengths);
}

/** Each row's path length, summed over the trees. */
function pathLengths(inputs: readonly Input[], count: number, trees: number, rng: Rng): Float64Array {
  const pool = allRows(count);
  const forest = Array.from({ length: trees }, () => grow(inputs, drawRows(pool, SAMPLE_ROWS, rng), 0, rng));
  const lengths = new Float64Array(count);
  pool.sort();
  for (let start = 0; start < count; start += BLOCK_ROWS) {
    for (const tree of forest) addPathLengths(tree, pool.subarray(start, start + BLOCK_ROWS), lengths);
  }
  return lengths;
}

/**
 * Drops outliers from the training rows: the `share` of them that random trees isolate in the fewest splits.
 * It never drops a class's last row.
 */
export const isolationForest: TransformKind<z.output<typeof schema>> = {
  name: "isolationForest",
  version: 1,
  schema,
  takes: "numeric",
  fit({ columns, features: { rows }, target, rng }, { share, trees }) {
    if (columns.length === 0) return {};
    const inputs = columns
      .map(valuesOf)
      .map((values) => ({ values, median: quantile(sortedPresent(values, 1024), 0.5) }));
    const order = ascendingOrder(pathLengths(inputs, rows, trees, rng));
    const outliers = Math.floor(share * rows);
    const strata = strataOf(target);
    const classes = new Set<number>();
    const kept = order.reverse().filter((row, place) => {
      const label = strata[row];
      const isKept = place < rows - outliers || !classes.has(label);
      classes.add(label);
      return isKept;
    });
    return { rows: kept.sort() };
  },
};
