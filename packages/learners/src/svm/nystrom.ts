import { factorCholesky, solveLower, solveUpper } from "@foldfarm/core";
import type { DenseKernels, Heap } from "@foldfarm/kernels";
import { CHUNK_ROWS } from "../dense/chunks.ts";
import { allocateDense, type Matrix } from "../dense/encoding.ts";
import { packInPlace, roundUp } from "../dense/product.ts";
import { createMeasure, TILE_ROWS, tileRows, type Tiles } from "../dense/tiles.ts";
import type { SvmParams } from "./params.ts";

/**
 * Nyström's method approximates a Gaussian kernel from its values at a sample of training rows, the
 * landmarks.
 */
export interface Landmarks {
  readonly tiles: Tiles;
  readonly count: number;
  readonly gamma: number;
}

/**
 * Added to the kernel matrix's diagonal. Without it, nearly identical landmarks would magnify rounding
 * errors.
 */
const JITTER = 1e-4;

/** The floats in a row of similarities: a 1 for the intercept, then the landmarks, padded to whole tiles. */
function widthFor(landmarks: number): number {
  return roundUp(1 + roundUp(landmarks, TILE_ROWS));
}

/**
 * `compute` writes the kernel's values between some rows of `queries` and every landmark into the first rows
 * of `similarities`. It takes at most `CHUNK_ROWS` rows at a time.
 */
export function createSimilarities(
  heap: Heap,
  queries: Matrix,
  { tiles, count, gamma }: Landmarks,
): { similarities: Matrix; compute: (start: number, rows: number) => void } {
  const kernels = heap.link<DenseKernels>("dense");
  const measure = createMeasure(heap, queries, tiles);
  const similarities = allocateDense(heap, CHUNK_ROWS, widthFor(count));
  const compute = (start: number, rows: number): void => {
    for (let row = 0; row < rows; row++) {
      const to = similarities.dense.address + 4 * (row * similarities.width + 1);
      measure(start + row, 0, count, to);
      kernels.gaussian(to, roundUp(count, TILE_ROWS), gamma);
    }
  };
  return { similarities, compute };
}

/** Half the mean squared distance between landmarks, which estimates the sum of the columns' variances. */
function totalVariance(heap: Heap, matrix: Matrix, tiles: Tiles, count: number): number {
  const measure = createMeasure(heap, matrix, tiles);
  const distances = heap.allocate(Float32Array, roundUp(count, TILE_ROWS));
  let sum = 0;
  for (let row = 0; row < count; row++) {
    measure(row, 0, count, distances.address);
    for (const distance of distances.view().subarray(0, count)) sum += distance;
  }
  return sum / (2 * count * count);
}

export interface Nystrom {
  readonly landmarks: Landmarks;
  /** Rows whose inner products approximate the kernel. */
  readonly features: Matrix;
  /**
   * Converts coefficients for `features` into equivalent ones for the raw similarities, which predict faster.
   */
  unwhiten(coefficients: Float32Array): Float32Array;
}

/** The first rows of `matrix` become the landmarks, so its rows must be in a random order. */
export function fitNystrom(heap: Heap, matrix: Matrix, numbers: number, params: SvmParams): Nystrom {
  const kernels = heap.link<DenseKernels>("dense");
  const count = Math.min(params.landmarks, matrix.rows);
  const tiles = tileRows(
    matrix,
    numbers,
    new Int32Array(count).map((_, row) => row),
  );
  const gamma =
    params.gamma === "scale" ? 1 / (totalVariance(heap, matrix, tiles, count) || 1) : params.gamma;
  const landmarks = { tiles, count, gamma };
  const { similarities, compute } = createSimilarities(heap, matrix, landmarks);
  const { width } = similarities;

  const among = new Float64Array(count * count);
  for (let row = 0; row < count; row++) {
    compute(row, 1);
    among.set(similarities.dense.view().subarray(1, count + 1), row * count);
  }
  const cholesky = factorCholesky(among, count, (pivot) => Math.max(pivot, 0) + JITTER);
  const whitening = heap.allocate(Float32Array, width * width);
  whitening.view()[0] = 1;
  for (let row = 0; row < count; row++) {
    const unit = new Float64Array(count).fill(1, row, row + 1);
    solveLower(cholesky, unit, row);
    whitening.view().set(unit, (row + 1) * width + 1);
  }
  packInPlace(kernels, whitening, width, width, heap.allocate(Float32Array, width * width));

  const features = allocateDense(heap, matrix.rows, width);
  for (let start = 0; start < matrix.rows; start += CHUNK_ROWS) {
    const rows = Math.min(CHUNK_ROWS, matrix.rows - start);
    compute(start, rows);
    kernels.multiply(
      similarities.dense.address,
      whitening.address,
      features.dense.address + 4 * start * width,
      rows,
      width,
      width,
      0,
    );
  }

  function unwhiten(coefficients: Float32Array): Float32Array {
    const result = new Float64Array(coefficients);
    for (let start = 0; start < result.length; start += width)
      solveUpper(cholesky, result.subarray(start + 1));
    return new Float32Array(result);
  }
  return { landmarks, features, unwhiten };
}
