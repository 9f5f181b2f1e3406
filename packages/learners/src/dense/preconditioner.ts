import { type Cholesky, factorCholesky, solveLower, solveUpper } from "@foldfarm/core";
import type { Heap } from "@foldfarm/kernels";
import { CHUNK_ROWS } from "./chunks.ts";
import type { Matrix } from "./encoding.ts";
import { createProduct } from "./product.ts";

/** Beyond this width, a Cholesky factorisation takes longer than the L-BFGS steps that it would save. */
const MOST_FACTORED = 1200;
/**
 * Added to the diagonal, so that rounding errors cannot make the matrix singular when columns are collinear.
 */
const RELATIVE_RIDGE = 1e-6;

/** The lower triangle of Xᵀ X for the dense columns. */
function gramMatrix(heap: Heap, { dense, rows, width }: Matrix): Float64Array {
  const product = createProduct(heap, CHUNK_ROWS * width, CHUNK_ROWS);
  const partial = heap.allocate(Float32Array, width * width);
  const gram = new Float64Array(width * width);
  for (let start = 0; start < rows; start += CHUNK_ROWS) {
    const chunk = { ...dense, address: dense.address + 4 * start * width };
    product(chunk, chunk, partial, width, Math.min(CHUNK_ROWS, rows - start), width, "left");
    const sums = partial.view();
    for (let row = 0; row < width; row++) {
      for (let at = row * width; at <= row * width + row; at++) gram[at] += sums[at];
    }
  }
  return gram;
}

/**
 * Returns a function that multiplies each output's coefficients by an approximate inverse Hessian: the one
 * that the loss would have if every row had the same `curvature`. It decorrelates the dense columns exactly,
 * and only scales each indicator by its frequency.
 */
export function createPreconditioner(
  heap: Heap,
  matrix: Matrix,
  curvature: number,
  l2: number,
): (vector: Float64Array) => void {
  const { width, rows } = matrix;
  const stride = width + matrix.states;
  const counts = new Float64Array(stride).fill(rows, 0, width);
  const slots = matrix.slots.view();
  for (let at = 0; at < slots.length; at++) counts[slots[at]]++;
  let cholesky: Cholesky | undefined;
  if (width <= MOST_FACTORED) {
    const gram = gramMatrix(heap, matrix).map((sum) => curvature * sum);
    const ridges = Array.from({ length: width }, (_, i) => l2 + RELATIVE_RIDGE * gram[i * width + i]);
    cholesky = factorCholesky(gram, width, (pivot, row) => Math.max(pivot, 0) + ridges[row]);
  }
  return (vector) => {
    for (let start = 0; start < vector.length; start += stride) {
      const own = vector.subarray(start, start + stride);
      if (cholesky) {
        solveLower(cholesky, own);
        solveUpper(cholesky, own);
      }
      for (let at = cholesky ? width : 0; at < stride; at++) own[at] /= curvature * counts[at] + l2;
    }
  };
}
