import { ascendingOrder, type Rng, type RowIndices } from "@foldfarm/core";
import { z } from "zod";
import { quantile, sortedPresent, valuesOf } from "./shared/numbers.ts";
import { allRows, drawRows } from "./shared/sample.ts";
import { columnNames, type TransformKind } from "./transform.ts";

const schema = z.strictObject({
  columns: columnNames.optional(),
  share: z.number().positive().max(0.5).default(0.02),
  trees: z.int().min(1).max(1000).default(100),
});

const DEPTH = 8;
const SAMPLE_ROWS = 2 ** DEPTH;
const EULER = 0.5772156649;
/** A node whose rows agree on this many random columns in turn becomes a leaf. */
const COLUMN_TRIES = 16;

interface Input {
  readonly values: Float32Array;
  /** Stands in for a missing value, which is then no reason to drop a row. */
  readonly median: number;
}

/** The mean depth at which a random tree isolates one of so many rows. */
function expectedDepth(rows: number): number {
  return rows <= 2 ? Math.max(rows - 1, 0) : 2 * (Math.log(rows - 1) + EULER) - (2 * (rows - 1)) / rows;
}

/** Puts the rows that are at or below the cut first, and counts them. */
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

/** Each row's path length, summed over the trees. The rows follow a tree as it grows, so none is stored. */
function pathLengths(inputs: readonly Input[], count: number, trees: number, rng: Rng): Float64Array {
  const lengths = new Float64Array(count);
  const descend = (sample: RowIndices, rows: RowIndices, depth: number): void => {
    const split = depth < DEPTH ? randomSplit(inputs, sample, rng) : undefined;
    if (!split) {
      const length = depth + expectedDepth(sample.length);
      for (let at = 0; at < rows.length; at++) lengths[rows[at]] += length;
      return;
    }
    const [sampleLow, rowsLow] = [partition(sample, ...split), partition(rows, ...split)];
    descend(sample.subarray(0, sampleLow), rows.subarray(0, rowsLow), depth + 1);
    descend(sample.subarray(sampleLow), rows.subarray(rowsLow), depth + 1);
  };
  const pool = allRows(count);
  for (let tree = 0; tree < trees; tree++) descend(drawRows(pool, SAMPLE_ROWS, rng), allRows(count), 0);
  return lengths;
}

/** Drops the share of the training rows that random trees isolate soonest, but never a class's last row. */
export const isolationForest: TransformKind<z.output<typeof schema>> = {
  name: "isolationForest",
  schema,
  takes: "numeric",
  fit({ columns, features: { rows }, target, rng }, { share, trees }) {
    if (columns.length === 0) return {};
    const inputs = columns
      .map(valuesOf)
      .map((values) => ({ values, median: quantile(sortedPresent(values, 1024), 0.5) }));
    const order = ascendingOrder(pathLengths(inputs, rows, trees, rng));
    const outliers = Math.floor(share * rows);
    const classes = new Set<number>();
    const kept = order.reverse().filter((row, place) => {
      const label = target.task.kind === "regression" ? 0 : target.values[row];
      const isKept = place < rows - outliers || !classes.has(label);
      classes.add(label);
      return isKept;
    });
    return { rows: kept.sort() };
  },
};
