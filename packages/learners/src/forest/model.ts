import { unpack } from "@foldfarm/core";
import { Heap, type TreeKernels } from "@foldfarm/kernels";
import { scoresToPredictions, type TargetScale } from "../dense/target.ts";
import type { Goal, Model } from "../learner.ts";
import { BinMatrix } from "../trees/inputs.ts";
import type { SavedTrees } from "../trees/saved.ts";

export const ENTRY_WORDS = 2;

export interface SavedForest extends SavedTrees {
  readonly goal: Goal;
  readonly scale: TargetScale;
  /** Every tree's leaves, end to end, as assembly/trees/forest.ts lays them out. */
  readonly entries: Int32Array;
  /** The entries in each tree. */
  readonly entryCounts: Int32Array;
}

/** Enough rows to repay bringing a large tree into cache. */
const CHUNK_ROWS = 65 * 64;
/** The share of one tree's vote that is spread over all classes, so that none is called impossible. */
const DOUBT = 0.5;

export function loadForest(bytes: Uint8Array): Model {
  const saved = unpack<SavedForest>(bytes);
  const { goal, scale } = saved;
  const outputs = goal.kind === "regression" ? 1 : goal.classes;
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
