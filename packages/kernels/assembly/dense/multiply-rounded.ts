// The matrix product on 16-bit integers. One instruction multiplies eight pairs of them, against four pairs of
// floats, and integer sums are exact, so the result is the same on every CPU. `rounding.ts` makes the operands.

import { GROUP_BYTES } from "./multiply";
import { mul } from "./vector";

function dotAdd(a: v128, b: v128, sum: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(a, b));
}

function storeRow(to: usize, low: v128, high: v128, rowUnit: usize, columnUnits: usize): void {
  const unit = v128.load32_splat(rowUnit);
  v128.store(to, mul(mul(f32x4.convert_i32x4_s(low), unit), v128.load(columnUnits)));
  v128.store(to, mul(mul(f32x4.convert_i32x4_s(high), unit), v128.load(columnUnits, 16)), 16);
}

/** Multiplies four lines of `left` by each panel from `panel` to `last`, and stores the first `rows` of them. */
function multiplyFourLines(
  left: usize,
  rowUnits: usize,
  rows: usize,
  panel: usize,
  last: usize,
  panelBytes: usize,
  columnUnits: usize,
  result: usize,
  stride: usize,
): void {
  for (; panel < last; result += 32, columnUnits += 32) {
    let sum0 = i32x4.splat(0),
      sum1 = sum0,
      sum2 = sum0,
      sum3 = sum0,
      sum4 = sum0,
      sum5 = sum0,
      sum6 = sum0,
      sum7 = sum0;
    let at = left;
    const end = panel + panelBytes;
    do {
      const low = v128.load(panel);
      const high = v128.load(panel, 16);
      let factor = v128.load32_splat(at);
      sum0 = dotAdd(factor, low, sum0);
      sum1 = dotAdd(factor, high, sum1);
      factor = v128.load32_splat(at, 4);
      sum2 = dotAdd(factor, low, sum2);
      sum3 = dotAdd(factor, high, sum3);
      factor = v128.load32_splat(at, 8);
      sum4 = dotAdd(factor, low, sum4);
      sum5 = dotAdd(factor, high, sum5);
      factor = v128.load32_splat(at, 12);
      sum6 = dotAdd(factor, low, sum6);
      sum7 = dotAdd(factor, high, sum7);
      at += 32;
      panel += 32;
    } while (panel < end);
    inline.always(storeRow(result, sum0, sum1, rowUnits, columnUnits));
    if (rows > 1) inline.always(storeRow(result + stride, sum2, sum3, rowUnits + 4, columnUnits));
    if (rows > 2) inline.always(storeRow(result + 2 * stride, sum4, sum5, rowUnits + 8, columnUnits));
    if (rows > 3) inline.always(storeRow(result + 3 * stride, sum6, sum7, rowUnits + 12, columnUnits));
  }
}

/** `result` (rows × columns) = the product of two matrices from `roundRows` or `roundColumns`, with their units. */
export function multiplyRounded(
  left: usize,
  rowUnits: usize,
  right: usize,
  columnUnits: usize,
  result: usize,
  rows: usize,
  depth: usize,
  columns: usize,
): void {
  const panelBytes = ((depth + 7) & ~7) * 16;
  const stride = columns * 4;
  const groupColumns = max<usize>(GROUP_BYTES / panelBytes, 1) * 8;
  for (let column: usize = 0; column < columns; column += groupColumns) {
    const first = right + (column >> 3) * panelBytes;
    const last = right + (min(column + groupColumns, columns) >> 3) * panelBytes;
    for (let row: usize = 0; row < rows; row += 4) {
      multiplyFourLines(
        left + (row >> 3) * panelBytes + (row & 4) * 4,
        rowUnits + row * 4,
        rows - row,
        first,
        last,
        panelBytes,
        columnUnits + column * 4,
        result + row * stride + column * 4,
        stride,
      );
    }
  }
}
