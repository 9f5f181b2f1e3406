import { unpack } from "@foldfarm/core";
import { Heap, type TreeKernels } from "@foldfarm/kernels";
import { scoresToPredictions, type TargetScale } from "../dense/target.ts";
import { predictionWidth } from "../goal.ts";
import type { Goal, Model } from "../learner.ts";
import { BinMatrix } from "../trees/inputs.ts";
import type { SavedTrees } from "../trees/saved.ts";

export const ENTRY_WORDS = 2;

export interface SavedForest extends SavedTrees {
  readonly goal: Goal;
  readonly scale: TargetScale;
  /** All trees' leaf entries, one tree after another. assembly/trees/forest.ts describes their layout. */
  readonly entries: Int32Array;
  /** The number of entries in each tree. */
  readonly entryCounts: Int32Array;
}

/** Each tree is applied to this many rows at a time, so that loading a large tree into the cache pays off. */
const CHUNK_ROWS = 65 * 64;
/** This fraction of one tree's vote is spread evenly over the classes, so that no probability is zero. */
const DOUBT = 0.5;

export function loadForest(bytes: Uint8Array): Model {
  const saved = unpack<SavedForest>(bytes);
  const { goal, scale } = saved;
  const outputs = predictionWidth(goal);
  const doubt = goal.kind === "regression" ? 0 : DOUBT;
  const trees = saved.splitCounts.length;
  const heap = new Heap();
  const kernels = heap.link<TreeKernels>("trees");
  const [nodes, entries, splitCounts, entryCounts] = [
    saved.nodes,
    saved.entries,
    saved.splitCounts,
    saved.entryCounts,
  ].map((words) => heap.copy(words).address);
  const matrix = new BinMatrix(heap, kernels, saved.inputs, CHUNK_ROWS);
  const sums = heap.allocate(Float64Array, CHUNK_ROWS * outputs);

  return {
    predict(table) {
      const votes = new Float64Array(table.rows * outputs);
      for (let first = 0; first < table.rows; first += CHUNK_ROWS) {
        const count = Math.min(CHUNK_ROWS, table.rows - first);
        const chunk = sums
          .view()
          .subarray(0, count * outputs)
          .fill(doubt / outputs);
        matrix.fill(table, first, count);
        kernels.addForestTrees(
          nodes,
          entries,
          splitCounts,
          entryCounts,
          trees,
          outputs,
          matrix.bins.address,
          CHUNK_ROWS,
          count,
          sums.address,
        );
        votes.set(chunk, first * outputs);
      }
      const means = votes.map((sum) => sum / (trees + doubt));
      return goal.kind === "regression" ? scoresToPredictions(means, goal, scale) : means;
    },
  };
}
