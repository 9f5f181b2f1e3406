import { Heap } from "@foldfarm/kernels";
import { inChunks } from "../dense/chunks.ts";
import { allocateDense, type Matrix } from "../dense/encoding.ts";
import { roundUp } from "../dense/product.ts";
import { createScorer, createSolver } from "../dense/solver.ts";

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

/**
 * Platt scaling for any number of classes: a logistic regression that predicts the class from all of the
 * margins.
 */
export function fitCalibration(
  margins: Float64Array,
  outputs: number,
  target: Float64Array,
  weights: Float64Array,
): Float32Array {
  const heap = new Heap();
  const rows = margins.length / outputs;
  const matrix = allocateDense(heap, rows, roundUp(outputs + 1));
  const dense = matrix.dense.view();
  for (let row = 0; row < rows; row++)
    dense.set(margins.subarray(row * outputs, (row + 1) * outputs), row * matrix.width + 1);
  const solve = createSolver(heap, {
    matrix,
    target: target.subarray(0, rows),
    outputs,
    loss: "logistic",
    l2: 0.3,
    tolerance: 1e-6,
  });
  return solve(weights.subarray(0, rows));
}

/** Turns rows of margins into calibrated logits. */
export function calibrate(margins: Float64Array, outputs: number, calibration: Float32Array): Float64Array {
  const stride = calibration.length / outputs;
  return margins.map((_, at) => {
    const output = at % outputs;
    let logit = calibration[output * stride];
    for (let i = 0; i < outputs; i++)
      logit += calibration[output * stride + 1 + i] * margins[at - output + i];
    return logit;
  });
}
