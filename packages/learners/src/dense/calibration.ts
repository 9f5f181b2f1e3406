import { Heap } from "@foldfarm/kernels";
import { allocateDense } from "./encoding.ts";
import { roundUp } from "./product.ts";
import { createSolver } from "./solver.ts";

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
