/** The lower triangle L of a positive definite matrix L Lᵀ, row-major. Values above the diagonal are not used. */
export interface Cholesky {
  readonly size: number;
  readonly lower: Float64Array;
}

function dotFrom(a: Float64Array, aStart: number, b: Float64Array, bStart: number, length: number): number {
  let sum = 0;
  for (let i = 0; i < length; i++) sum += a[aStart + i] * b[bStart + i];
  return sum;
}

/**
 * Factors a symmetric, row-major `matrix` in place. Only its lower triangle is read.
 *
 * Each value on L's diagonal is the square root of a pivot. If the matrix is nearly singular, rounding can leave a
 * pivot at or below zero. `adjustPivot` returns the pivot to use instead, for example with a ridge added.
 */
export function factorCholesky(
  matrix: Float64Array,
  size: number,
  adjustPivot: (pivot: number, row: number) => number = (pivot) => Math.max(pivot, 0),
): Cholesky {
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      const rest = matrix[row * size + column] - dotFrom(matrix, row * size, matrix, column * size, column);
      matrix[row * size + column] =
        column < row ? rest / matrix[column * size + column] : Math.sqrt(adjustPivot(rest, row));
    }
  }
  return { size, lower: matrix };
}

/** Multiplies `vector` by L⁻¹, in place. If its values before `start` are zero, passing `start` saves work. */
export function solveLower({ size, lower }: Cholesky, vector: Float64Array, start = 0): Float64Array {
  for (let row = start; row < size; row++) {
    vector[row] =
      (vector[row] - dotFrom(lower, row * size + start, vector, start, row - start)) /
      lower[row * size + row];
  }
  return vector;
}

/** Multiplies `vector` by L⁻ᵀ, in place. After `solveLower`, this completes a solution of L Lᵀ x = vector. */
export function solveUpper({ size, lower }: Cholesky, vector: Float64Array): Float64Array {
  for (let row = size - 1; row >= 0; row--) {
    const value = (vector[row] /= lower[row * size + row]);
    for (let column = 0; column < row; column++) vector[column] -= value * lower[row * size + column];
  }
  return vector;
}
