import type { Heap } from "@foldfarm/kernels";
import { inChunks } from "../dense/chunks.ts";
import type { Matrix } from "../dense/encoding.ts";
import { createScorer } from "../dense/solver.ts";

const FOLDS = 4;
/** Each fold costs a whole fit, so no more are run once this many rows have been held out. */
const ENOUGH_ROWS = 3000;

/**
 * Cross-validated margins for the first rows of `matrix`, which must be in a random order. Each row's margins
 * come from a model that was trained without it.
 */
export function heldOutMargins(
  heap: Heap,
  matrix: Matrix,
  outputs: number,
  weights: Float64Array,
  solve: (weights: Float64Array) => Float32Array,
): Float64Array {
  const { rows } = matrix;
  const margins = new Float64Array(rows * outputs);
  let end = 0;
  while (end < Math.min(rows, ENOUGH_ROWS)) {
    const first = end;
    end = Math.min(rows, first + Math.ceil(rows / FOLDS));
    const score = createScorer(heap, matrix, solve(weights.slice().fill(0, first, end)));
    margins.set(
      inChunks(end - first, outputs, (start, count) => score(first + start, count)),
      first * outputs,
    );
  }
  return margins.subarray(0, end * outputs);
}
