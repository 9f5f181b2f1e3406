import type { Table } from "@foldfarm/core";
import { Heap, type TreeKernels } from "@foldfarm/kernels";
import { scoresToPredictions, type TargetScale } from "../dense/target.ts";
import type { Goal } from "../learner.ts";
import { BinMatrix } from "../trees/inputs.ts";
import type { SavedTrees } from "../trees/saved.ts";

/** A saved model. Tree `n` adds to the score of output `n % base.length`. */
export interface SavedGbdt extends SavedTrees {
  readonly goal: Goal;
  readonly scale: TargetScale;
  /** Each output's score before any tree. */
  readonly base: Float32Array;
  /** All trees' leaf values, one tree after another. */
  readonly values: Float32Array;
}

/**
 * Rows are predicted in chunks whose bins stay in the cache while every tree is applied. Each column takes an
 * odd number of cache lines, so that the columns do not compete for the same cache sets.
 */
const CHUNK_ROWS = 9 * 64;

export interface GbdtModel {
  predict(rows: Table): Float64Array;
}

export function openGbdt(saved: SavedGbdt): GbdtModel {
  const { goal, scale, base } = saved;
  const outputs = base.length;
  const heap = new Heap();
  const kernels = heap.link<TreeKernels>("trees");
  const nodes = heap.copy(saved.nodes).address;
  const values = heap.copy(saved.values).address;
  const splitCounts = heap.copy(saved.splitCounts);
  const matrix = new BinMatrix(heap, kernels, saved.inputs, CHUNK_ROWS);
  const leaves = heap.allocate(Uint8Array, CHUNK_ROWS).address;
  const scores = heap.allocate(Float32Array, CHUNK_ROWS * outputs);
  const sums = scores.view();

  return {
    predict(table) {
      const result = new Float64Array(table.rows * outputs);
      for (let first = 0; first < table.rows; first += CHUNK_ROWS) {
        const count = Math.min(CHUNK_ROWS, table.rows - first);
        matrix.fill(table, first, count);
        base.forEach((score, output) => sums.fill(score, output * CHUNK_ROWS, (output + 1) * CHUNK_ROWS));
        kernels.addBoostedTrees(
          nodes,
          values,
          splitCounts.address,
          splitCounts.length,
          outputs,
          matrix.bins.address,
          CHUNK_ROWS,
          count,
          leaves,
          scores.address,
        );
        for (let output = 0; output < outputs; output++) {
          for (let row = 0; row < count; row++)
            result[(first + row) * outputs + output] = sums[output * CHUNK_ROWS + row];
        }
      }
      return scoresToPredictions(result, goal, scale);
    },
  };
}
