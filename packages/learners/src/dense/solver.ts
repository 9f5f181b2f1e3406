import { type DenseKernels, type Heap, LINEAR_LOSSES } from "@foldfarm/kernels";
import { CHUNK_ROWS } from "./chunks.ts";
import type { Matrix } from "./encoding.ts";
import { minimise } from "./lbfgs.ts";
import { createPreconditioner } from "./preconditioner.ts";

export interface LinearProblem {
  readonly matrix: Matrix;
  readonly target: Float64Array;
  readonly outputs: number;
  readonly loss: keyof typeof LINEAR_LOSSES;
  /** The squared loss ignores errors of up to this size. */
  readonly tube?: number;
  readonly l2: number;
  /** Training stops when a step would gain less than this share of the objective. */
  readonly tolerance: number;
}

/**
 * This penalty is too small to bias an intercept, but keeps the intercept finite for a class with no rows.
 */
const INTERCEPT_L2 = 1e-3;
/** A typical second derivative of one row's loss near the solution, for the preconditioner. */
const CURVATURE = { squared: 1, logistic: 0.1, squaredHinge: 0.5 };
const MOST_ITERATIONS = 1000;

/**
 * Returns a function that fits the model for given row weights. It minimises the weighted sum of losses plus
 * `l2`/2 times the squared coefficients, and returns each output's coefficients in turn. Each call starts
 * from the previous call's solution.
 */
export function createSolver(heap: Heap, problem: LinearProblem): (weights: Float64Array) => Float32Array {
  const { matrix, outputs, loss, l2, tube = 0 } = problem;
  const { rows, width, slotCount } = matrix;
  const stride = width + matrix.states;
  const kernels = heap.link<DenseKernels>("dense");
  const target = heap.copy(problem.target);
  const weights = heap.allocate(Float64Array, rows);
  const coefficients = heap.allocate(Float32Array, outputs * stride);
  const sums = heap.allocate(Float64Array, outputs * stride);
  const partial = heap.allocate(Float32Array, outputs * width);
  const scores = heap.allocate(Float64Array, CHUNK_ROWS * outputs);
  // A chunk is small enough that its rows are still in the cache when their gradient is summed.
  const chunkRows = Math.min(CHUNK_ROWS, Math.ceil(2 ** 16 / width));

  function evaluate(point: Float64Array, gradient: Float64Array): number {
    coefficients.view().set(point);
    const totals = sums.view().fill(0);
    let value = 0;
    for (let row = 0; row < rows; row += chunkRows) {
      const count = Math.min(chunkRows, rows - row);
      const [dense, slots] = [
        matrix.dense.address + 4 * row * width,
        matrix.slots.address + 4 * row * slotCount,
      ];
      const chunk = [dense, slots, count, width, slotCount] as const;
      kernels.scoreRows(...chunk, coefficients.address, stride, outputs, scores.address);
      value += kernels.differentiate(
        LINEAR_LOSSES[loss],
        tube,
        scores.address,
        count,
        outputs,
        target.address + 8 * row,
        weights.address + 8 * row,
      );
      kernels.addGradient(...chunk, scores.address, stride, outputs, partial.address, sums.address);
    }
    for (let at = 0; at < point.length; at++) {
      const pull = (at % stride === 0 ? INTERCEPT_L2 : l2) * point[at];
      gradient[at] = totals[at] + pull;
      value += 0.5 * pull * point[at];
    }
    return value;
  }

  const precondition = createPreconditioner(heap, matrix, CURVATURE[loss], l2);
  const point = new Float64Array(outputs * stride);
  return (rowWeights) => {
    weights.view().set(rowWeights);
    minimise({ evaluate, precondition }, point, MOST_ITERATIONS, problem.tolerance);
    return new Float32Array(point);
  };
}

/**
 * Returns a function that scores `count` rows of `matrix`, starting at row `start`. `count` is at most
 * `CHUNK_ROWS`. The result is a view that the next call overwrites.
 */
export function createScorer(
  heap: Heap,
  matrix: Matrix,
  coefficients: Float32Array,
): (start: number, count: number) => Float64Array {
  const { dense, slots, width, slotCount } = matrix;
  const stride = width + matrix.states;
  const outputs = coefficients.length / stride;
  const kernels = heap.link<DenseKernels>("dense");
  const { address } = heap.copy(coefficients);
  const scores = heap.allocate(Float64Array, CHUNK_ROWS * outputs);
  return (start, count) => {
    kernels.scoreRows(
      dense.address + 4 * start * width,
      slots.address + 4 * start * slotCount,
      count,
      width,
      slotCount,
      address,
      stride,
      outputs,
      scores.address,
    );
    return scores.view().subarray(0, count * outputs);
  };
}
