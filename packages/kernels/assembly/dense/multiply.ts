// The matrix product. The right-hand matrix is first packed into contiguous panels of 8 columns. Each result
// is summed in the same order whichever code path computes it, so a row's result does not depend on which
// rows are in the batch with it.

import { mulAdd, splat, storeTransposed } from "./vector";

/** Panels are processed in groups of this size, which fit in the second-level cache. */
export const GROUP_BYTES: usize = 262144;

/** Packs a row-major `depth × columns` matrix. */
export function packPanels(source: usize, depth: usize, columns: usize, packed: usize): void {
  for (let column: usize = 0; column < columns; column += 8) {
    for (
      let step: usize = 0, from = source + column * 4;
      step < depth;
      step++, from += columns * 4, packed += 32
    ) {
      v128.store(packed, v128.load(from));
      v128.store(packed, v128.load(from, 16), 16);
    }
  }
}

/** Packs the transpose of a row-major `columns × depth` matrix. `depth` is a multiple of 4. */
export function packTransposed(source: usize, depth: usize, columns: usize, packed: usize): void {
  const stride = depth * 4;
  for (let column: usize = 0; column < columns; column += 4) {
    let to = packed + (column >> 3) * depth * 32 + (column & 4) * 4;
    for (let from = source + column * stride, end = from + stride; from < end; from += 16, to += 128) {
      const a = v128.load(from);
      const b = v128.load(from + stride);
      const c = v128.load(from + 2 * stride);
      const d = v128.load(from + 3 * stride);
      inline.always(storeTransposed(to, a, b, c, d));
    }
  }
}

/**
 * Computes a tile of 4 × 8 results. V8 loads every operand before it multiplies, so a larger tile would need
 * more than x64's 16 vector registers.
 */
function multiplyTile(
  left: usize,
  rowStep: usize,
  depthStep: usize,
  panel: usize,
  end: usize,
  result: usize,
  stride: usize,
): void {
  let sum0 = splat(0),
    sum1 = sum0,
    sum2 = sum0,
    sum3 = sum0,
    sum4 = sum0,
    sum5 = sum0,
    sum6 = sum0,
    sum7 = sum0;
  const twoRows = rowStep * 2;
  const threeRows = rowStep * 3;
  do {
    const low = v128.load(panel);
    const high = v128.load(panel, 16);
    let factor = v128.load32_splat(left);
    sum0 = mulAdd(factor, low, sum0);
    sum1 = mulAdd(factor, high, sum1);
    factor = v128.load32_splat(left + rowStep);
    sum2 = mulAdd(factor, low, sum2);
    sum3 = mulAdd(factor, high, sum3);
    factor = v128.load32_splat(left + twoRows);
    sum4 = mulAdd(factor, low, sum4);
    sum5 = mulAdd(factor, high, sum5);
    factor = v128.load32_splat(left + threeRows);
    sum6 = mulAdd(factor, low, sum6);
    sum7 = mulAdd(factor, high, sum7);
    left += depthStep;
    panel += 32;
  } while (panel < end);
  storePair(result, sum0, sum1);
  storePair(result + stride, sum2, sum3);
  storePair(result + 2 * stride, sum4, sum5);
  storePair(result + 3 * stride, sum6, sum7);
}

function storePair(address: usize, low: v128, high: v128): void {
  v128.store(address, low);
  v128.store(address, high, 16);
}

function multiplyFourRows(
  left: usize,
  rowStep: usize,
  depthStep: usize,
  first: usize,
  last: usize,
  panelBytes: usize,
  result: usize,
  stride: usize,
): void {
  for (let panel = first; panel < last; panel += panelBytes, result += 32) {
    multiplyTile(left, rowStep, depthStep, panel, panel + panelBytes, result, stride);
  }
}

function multiplyRow(left: usize, depth: usize, panel: usize, last: usize, result: usize): void {
  for (; panel < last; result += 32) {
    let low = splat(0);
    let high = low;
    for (let at = left, end = left + depth * 4; at < end; at += 4, panel += 32) {
      const factor = v128.load32_splat(at);
      low = mulAdd(factor, v128.load(panel), low);
      high = mulAdd(factor, v128.load(panel, 16), high);
    }
    storePair(result, low, high);
  }
}

/**
 * `result` (rows × columns) = `left` (rows × depth) times a packed matrix. If `strip` is not 0, `left` is
 * stored transposed. `strip` is then scratch space of 4 × depth floats, and `rows` must be a multiple of 4.
 */
export function multiply(
  left: usize,
  packed: usize,
  result: usize,
  rows: usize,
  depth: usize,
  columns: usize,
  strip: usize,
): void {
  const panelBytes = depth * 32;
  const stride = columns * 4;
  const groupColumns = max<usize>(GROUP_BYTES / panelBytes, 1) * 8;
  for (let column: usize = 0; column < columns; column += groupColumns) {
    const first = packed + column * depth * 4;
    const last = packed + min(column + groupColumns, columns) * depth * 4;
    let row: usize = 0;
    let to = result + column * 4;
    for (; row + 4 <= rows; row += 4, to += 4 * stride) {
      if (strip) {
        for (let step: usize = 0; step < depth; step++)
          v128.store(strip + step * 16, v128.load(left + (step * rows + row) * 4));
        multiplyFourRows(strip, 4, 16, first, last, panelBytes, to, stride);
      } else {
        multiplyFourRows(left + row * depth * 4, depth * 4, 4, first, last, panelBytes, to, stride);
      }
    }
    for (; row < rows; row++, to += stride) multiplyRow(left + row * depth * 4, depth, first, last, to);
  }
}
