import { type Heap, LINEAR_LOSSES, type LinearKernels } from "@foldfarm/kernels";
import { CHUNK_ROWS } from "./chunks.ts";
import type { Matrix } from "./encoding.ts";
import { minimise } from "./lbfgs.ts";

export interface LinearProblem {
  readonly matrix: Matrix;
  readonly target: Float64Array;
  readonly weights: Float64Array;
  readonly outputs: number;
  readonly loss: keyof typeof LINEAR_LOSSES;
  readonly l2: number;
}

/** Too small to bias an intercept, but it keeps that of a class without rows finite. */
const INTERCEPT_L2 = 1e-3;

/** Minimises the weighted sum of losses plus `l2`/2 times the squared coefficients. Returns them by output. */
export function solveLinear(heap: Heap, problem: LinearProblem, iterations: number): Float32Array {
  const { matrix, outputs, l2 } = problem;
  const { rows, width, slotCount } = matrix;
  const stride = width + matrix.states;
  const kernels = heap.link<LinearKernels>("linear");
  const [target, weights] = [heap.copy(problem.target), heap.copy(problem.weights)];
  const coefficients = heap.allocate(Float32Array, outputs * stride);
  const sums = heap.allocate(Float64Array, outputs * stride);
  const partial = heap.allocate(Float32Array, outputs * width);
  const scores = heap.allocate(Float64Array, CHUNK_ROWS * outputs);
  const penalties = new Float64Array(outputs * stride).map((_, at) => (at % stride ? l2 : INTERCEPT_L2));

  function evaluate(point: Float64Array, gradient: Float64Array): number {
    coefficients.view().set(point);
    const totals = sums.view().fill(0);
    let value = 0;
    for (let row = 0; row < rows; row += CHUNK_ROWS) {
      const count = Math.min(CHUNK_ROWS, rows - row);
      const chunk = [
        matrix.dense.address + 4 * row * width,
        matrix.slots.address + 4 * row * slotCount,
        count,
        width,
        slotCount,
      ] as const;
      kernels.scoreRows(...chunk, coefficients.address, stride, outputs, scores.address);
      value += kernels.differentiate(
        LINEAR_LOSSES[problem.loss],
        scores.address,
        count,
        outputs,
        target.address + 8 * row,
        weights.address + 8 * row,
      );
      kernels.addGradient(...chunk, scores.address, stride, outputs, partial.address, sums.address);
    }
    for (let at = 0; at < point.length; at++) {
      gradient[at] = totals[at] + penalties[at] * point[at];
      value += 0.5 * penalties[at] * point[at] * point[at];
    }
    return value;
  }

  const diagonal = new Float64Array(stride).fill(rows, 0, width);
  matrix.slots.view().forEach((slot, at) => (diagonal[slot] += problem.weights[Math.floor(at / slotCount)]));
  const precondition = (vector: Float64Array): void => {
    for (let at = 0; at < vector.length; at++) vector[at] /= 0.2 * diagonal[at % stride] + penalties[at];
  };
  const point = new Float64Array(outputs * stride);
  minimise({ evaluate, precondition }, point, iterations, 1e-8);
  return new Float32Array(point);
}

/** Scores the first `rows` rows of `matrix` into a view that the next call overwrites. */
export function createScorer(
  heap: Heap,
  matrix: Matrix,
  coefficients: Float32Array,
): (rows: number) => Float64Array {
  const { dense, slots, width, slotCount } = matrix;
  const stride = width + matrix.states;
  const outputs = coefficients.length / stride;
  const kernels = heap.link<LinearKernels>("linear");
  const { address } = heap.copy(coefficients);
  const scores = heap.allocate(Float64Array, matrix.rows * outputs);
  return (rows) => {
    kernels.scoreRows(
      dense.address,
      slots.address,
      rows,
      width,
      slotCount,
      address,
      stride,
      outputs,
      scores.address,
    );
    return scores.view().subarray(0, rows * outputs);
  };
}
