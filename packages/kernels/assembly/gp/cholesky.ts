// Cholesky's factor of a symmetric matrix, and its inverse. Matrices are row-major, with `stride` bytes from
// one row to the next. Their size is a multiple of 4, and all work is done in tiles of 4 × 4.

import { add, mul, mulAdd, splat, sub, sumLanes } from "../dense/vector";

/** This many rows are worked on together, so that each earlier row is read from memory once for them all. */
const PANEL_ROWS: usize = 32;
/** Four vectors of scratch space. */
const TILE = memory.data(64, 16);

/** The sums of the lanes of four vectors, as one vector. */
function sumEach(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = add(f32x4.shuffle(a, b, 0, 4, 1, 5), f32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = add(f32x4.shuffle(c, d, 0, 4, 1, 5), f32x4.shuffle(c, d, 2, 6, 3, 7));
  return add(f64x2.shuffle(ab, cd, 0, 2), f64x2.shuffle(ab, cd, 1, 3));
}

/** The dot products of four rows of `left` with each of two rows of `right`, as two vectors at `to`. */
function dotTwoRows(left: usize, right: usize, stride: usize, bytes: usize, to: usize): void {
  let sum0 = splat(0),
    sum1 = sum0,
    sum2 = sum0,
    sum3 = sum0,
    sum4 = sum0,
    sum5 = sum0,
    sum6 = sum0,
    sum7 = sum0;
  const twoRows = stride * 2;
  const threeRows = stride * 3;
  for (const end = left + bytes; left < end; left += 16, right += 16) {
    const first = v128.load(right);
    const second = v128.load(right + stride);
    let values = v128.load(left);
    sum0 = mulAdd(values, first, sum0);
    sum4 = mulAdd(values, second, sum4);
    values = v128.load(left + stride);
    sum1 = mulAdd(values, first, sum1);
    sum5 = mulAdd(values, second, sum5);
    values = v128.load(left + twoRows);
    sum2 = mulAdd(values, first, sum2);
    sum6 = mulAdd(values, second, sum6);
    values = v128.load(left + threeRows);
    sum3 = mulAdd(values, first, sum3);
    sum7 = mulAdd(values, second, sum7);
  }
  v128.store(to, inline.always(sumEach(sum0, sum1, sum2, sum3)));
  v128.store(to, inline.always(sumEach(sum4, sum5, sum6, sum7)), 16);
}

/** Fills `TILE`. Its vector `j` holds the dot products of the four rows of `left` with row `j` of `right`. */
function dotTile(left: usize, right: usize, stride: usize, bytes: usize): void {
  dotTwoRows(left, right, stride, bytes, TILE);
  dotTwoRows(left, right + 2 * stride, stride, bytes, TILE + 32);
}

function loadColumn(address: usize, stride: usize): v128 {
  let values = v128.load32_splat(address);
  values = v128.load32_lane(address + stride, values, 1);
  values = v128.load32_lane(address + 2 * stride, values, 2);
  return v128.load32_lane(address + 3 * stride, values, 3);
}

function storeColumn(address: usize, stride: usize, values: v128): void {
  v128.store32_lane(address, values, 0);
  v128.store32_lane(address + stride, values, 1);
  v128.store32_lane(address + 2 * stride, values, 2);
  v128.store32_lane(address + 3 * stride, values, 3);
}

/**
 * One step of forward substitution: solves the tile that lies `bytes` along four `rows`, whose earlier columns
 * are solved. `known` are the four rows of the factor whose diagonal is in that tile. If `rows` are those very
 * rows, their diagonal is found too, and its square is at least `leastPivot`.
 */
function solveTile(rows: usize, known: usize, stride: usize, bytes: usize, leastPivot: f32): void {
  dotTile(rows, known, stride, bytes);
  for (let column: usize = 0; column < 4; column++) {
    const address = rows + bytes + 4 * column;
    const weights = known + bytes + column * stride;
    let rest = sub(inline.always(loadColumn(address, stride)), v128.load(TILE + 16 * column));
    for (let earlier: usize = 0; earlier < column; earlier++)
      rest = sub(rest, mul(v128.load(TILE + 16 * earlier), v128.load32_splat(weights + 4 * earlier)));
    let diagonal = load<f32>(weights + 4 * column);
    if (rows === known) {
      v128.store(TILE + 16 * column, rest);
      diagonal = sqrt<f32>(max<f32>(load<f32>(TILE + 20 * column), leastPivot));
    }
    rest = mul(rest, splat(1 / diagonal));
    v128.store(TILE + 16 * column, rest);
    inline.always(storeColumn(address, stride, rest));
    if (rows === known) store<f32>(weights + 4 * column, diagonal);
  }
}

/** Replaces the lower triangle by its factor. Rounding cannot make a pivot smaller than `leastPivot`. */
export function factor(matrix: usize, size: usize, stride: usize, leastPivot: f32): void {
  for (let top: usize = 0; top < size; top += PANEL_ROWS) {
    const bottom = min(top + PANEL_ROWS, size);
    for (let column: usize = 0; column < bottom; column += 4) {
      for (let row = max(top, column); row < bottom; row += 4)
        solveTile(matrix + row * stride, matrix + column * stride, stride, 4 * column, leastPivot);
    }
  }
}

/** Writes the transpose of the factor's inverse, an upper triangle, to `result`, which must hold zeros. */
export function invertFactor(lower: usize, size: usize, stride: usize, result: usize): void {
  for (let row: usize = 0; row < size; row++) store<f32>(result + row * (stride + 4), 1);
  for (let top: usize = 0; top < size; top += PANEL_ROWS) {
    for (let column = top; column < size; column += 4) {
      for (let row = top; row < min(top + PANEL_ROWS, column + 4); row += 4)
        solveTile(
          result + row * (stride + 4),
          lower + column * stride + 4 * row,
          stride,
          4 * (column - row),
          0,
        );
    }
  }
}

/** From the result of `invertFactor`, writes the whole inverse of the original matrix. */
export function multiplyInverse(upper: usize, size: usize, stride: usize, result: usize): void {
  for (let row: usize = 0; row < size; row += 4) {
    for (let column: usize = 0; column <= row; column += 4) {
      dotTile(upper + row * (stride + 4), upper + column * stride + 4 * row, stride, 4 * (size - row));
      for (let at: usize = 0; at < 4; at++) {
        const values = v128.load(TILE + 16 * at);
        v128.store(result + (column + at) * stride + 4 * row, values);
        inline.always(storeColumn(result + row * stride + 4 * (column + at), stride, values));
      }
    }
  }
}

/** Multiplies `vector`, in place, by the inverse of the matrix whose factor is `lower`. */
export function solve(lower: usize, size: usize, stride: usize, vector: usize): void {
  for (let bytes: usize = 0, row = lower; bytes < 4 * size; bytes += 4, row += stride) {
    let sums = splat(0);
    let at: usize = 0;
    for (; at + 16 <= bytes; at += 16) sums = mulAdd(v128.load(row + at), v128.load(vector + at), sums);
    let rest = load<f32>(vector + bytes) - sumLanes(sums);
    for (; at < bytes; at += 4) rest -= load<f32>(row + at) * load<f32>(vector + at);
    store<f32>(vector + bytes, rest / load<f32>(row + bytes));
  }
  for (let left = size; left > 0; left--) {
    const bytes = (left - 1) * 4;
    const row = lower + (left - 1) * stride;
    const value = load<f32>(vector + bytes) / load<f32>(row + bytes);
    store<f32>(vector + bytes, value);
    let at: usize = 0;
    for (; at + 16 <= bytes; at += 16)
      v128.store(vector + at, mulAdd(splat(-value), v128.load(row + at), v128.load(vector + at)));
    for (; at < bytes; at += 4) store<f32>(vector + at, load<f32>(vector + at) - value * load<f32>(row + at));
  }
}
