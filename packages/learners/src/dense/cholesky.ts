/** The lower triangle L of a positive definite matrix L Lᵀ, row-major. */
export interface Cholesky {
  readonly size: number;
  readonly lower: Float64Array;
}

function dotFrom(a: Float64Array, aStart: number, b: Float64Array, bStart: number, length: number): number {
  let sum = 0;
  for (let i = 0; i < length; i++) sum += a[aStart + i] * b[bStart + i];
  return sum;
}

/** Factors a semi-definite `matrix` plus the diagonal `ridge`, overwriting the matrix. */
export function factor(matrix: Float64Array, size: number, ridge: (index: number) => number): Cholesky {
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      const rest = matrix[row * size + column] - dotFrom(matrix, row * size, matrix, column * size, column);
      // Rounding can leave a semi-definite matrix's pivot below zero.
      matrix[row * size + column] =
        column < row ? rest / matrix[column * size + column] : Math.sqrt(Math.max(rest, 0) + ridge(row));
    }
  }
  return { size, lower: matrix };
}

/** Multiplies `vector` by L⁻¹, in place. Its values before `start` are zero. */
export function solveLower({ size, lower }: Cholesky, vector: Float64Array, start = 0): void {
  for (let row = start; row < size; row++) {
    vector[row] =
      (vector[row] - dotFrom(lower, row * size + start, vector, start, row - start)) /
      lower[row * size + row];
  }
}

/** Multiplies `vector` by L⁻ᵀ, in place. */
export function solveUpper({ size, lower }: Cholesky, vector: Float64Array): void {
  for (let row = size - 1; row >= 0; row--) {
    const value = (vector[row] /= lower[row * size + row]);
    for (let column = 0; column < row; column++) vector[column] -= value * lower[row * size + column];
  }
}
