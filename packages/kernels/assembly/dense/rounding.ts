// Rounds a matrix to 16-bit integers and packs it for `multiplyRounded`.
//
// A "line" is a row of the left-hand matrix or a column of the right-hand one, so each result is the dot product
// of two lines. Every line is scaled to the same Euclidean length before it is rounded. By the Cauchy-Schwarz
// inequality no sum of products can then exceed that length squared, which fits in 32 bits.
//
// Lines are packed in panels of 8. Each 32-bit lane holds one line's values at two depths, d and d + 4.

import { add, addTo, mul, mulAdd, ROUNDER, splat, storeTransposed, sumLanes } from "./vector";

/** A little under the largest 16-bit integer, to allow for the errors of rounding. */
const LINE_LENGTH: f32 = 32000;

/** The floor keeps a line of zeros from having no length, and keeps squares from being subnormal, which is slow. */
function squareAt(address: usize): v128 {
  const size = f32x4.pmax(f32x4.abs(v128.load(address)), splat(1e-18));
  return mul(size, size);
}

/** Each lane of the result has the rounded lane of `low` in its low half, and that of `high` in its high half. */
function roundPair(low: v128, high: v128, factor: v128): v128 {
  const rounder = splat(ROUNDER);
  const shifted = i32x4.shl(mulAdd(high, factor, rounder), 16);
  return i16x8.shuffle(mulAdd(low, factor, rounder), shifted, 0, 9, 2, 11, 4, 13, 6, 15);
}

/** The value that 1 stands for in lines with these sums of squares. */
function unitsOf(squares: v128): v128 {
  return mul(f32x4.sqrt(squares), splat(1 / LINE_LENGTH));
}

function sumOfSquares(line: usize, bytes: usize): f32 {
  let low = splat(0);
  let high = low;
  for (const end = line + bytes; line < end; line += 32) {
    low = add(low, inline.always(squareAt(line)));
    high = add(high, inline.always(squareAt(line + 16)));
  }
  return sumLanes(add(low, high));
}

function roundFourRows(a: usize, b: usize, c: usize, d: usize, bytes: usize, to: usize, units: usize): void {
  store<f32>(units, sumOfSquares(a, bytes));
  store<f32>(units, sumOfSquares(b, bytes), 4);
  store<f32>(units, sumOfSquares(c, bytes), 8);
  store<f32>(units, sumOfSquares(d, bytes), 12);
  v128.store(units, unitsOf(v128.load(units)));
  const factorA = splat(1 / load<f32>(units));
  const factorB = splat(1 / load<f32>(units, 4));
  const factorC = splat(1 / load<f32>(units, 8));
  const factorD = splat(1 / load<f32>(units, 12));
  for (let at: usize = 0; at < bytes; at += 32, to += 128) {
    const pairsA = inline.always(roundPair(v128.load(a + at), v128.load(a + at, 16), factorA));
    const pairsB = inline.always(roundPair(v128.load(b + at), v128.load(b + at, 16), factorB));
    const pairsC = inline.always(roundPair(v128.load(c + at), v128.load(c + at, 16), factorC));
    const pairsD = inline.always(roundPair(v128.load(d + at), v128.load(d + at, 16), factorD));
    inline.always(storeTransposed(to, pairsA, pairsB, pairsC, pairsD));
  }
}

/**
 * Rounds and packs the rows of a row-major `lines × depth` matrix, where `depth` is a multiple of 8. `units` gets
 * the value that 1 stands for in each row.
 */
export function roundRows(source: usize, lines: usize, depth: usize, packed: usize, units: usize): void {
  const bytes = depth * 4;
  const last = source + (lines - 1) * bytes;
  for (let line: usize = 0; line < lines; line += 4, source += 4 * bytes) {
    // The last row is repeated to complete its group of four.
    roundFourRows(
      source,
      min(source + bytes, last),
      min(source + 2 * bytes, last),
      min(source + 3 * bytes, last),
      bytes,
      packed + (line >> 3) * depth * 16 + (line & 4) * 4,
      units + line * 4,
    );
  }
}

function measureColumns(source: usize, lines: usize, depth: usize, units: usize): void {
  const stride = lines * 4;
  memory.fill(units, 0, stride);
  let step: usize = 0;
  for (; step + 4 <= depth; step += 4, source += 4 * stride) {
    for (let at: usize = 0; at < stride; at += 16) {
      const from = source + at;
      const first = add(inline.always(squareAt(from)), inline.always(squareAt(from + stride)));
      const second = add(
        inline.always(squareAt(from + 2 * stride)),
        inline.always(squareAt(from + 3 * stride)),
      );
      addTo(units + at, add(first, second));
    }
  }
  for (; step < depth; step++, source += stride) {
    for (let at: usize = 0; at < stride; at += 16) addTo(units + at, inline.always(squareAt(source + at)));
  }
  for (let at = units; at < units + stride; at += 16) v128.store(at, unitsOf(v128.load(at)));
}

/**
 * Like `roundRows`, for the columns of a row-major `depth × lines` matrix. Here `lines` is a multiple of 8, and
 * the depth is padded with zeros to a multiple of 8. `units` needs room for twice as many floats as there are lines.
 */
export function roundColumns(source: usize, lines: usize, depth: usize, packed: usize, units: usize): void {
  const stride = lines * 4;
  const factors = units + stride;
  const panelBytes = ((depth + 7) & ~7) * 16;
  measureColumns(source, lines, depth, units);
  for (let at: usize = 0; at < stride; at += 16)
    v128.store(factors + at, f32x4.div(splat(1), v128.load(units + at)));
  let step: usize = 0;
  for (; step + 8 <= depth; step += 8, source += 8 * stride, packed += 128) {
    for (let at: usize = 0, panel = packed; at < stride; at += 32, panel += panelBytes) {
      const left = v128.load(factors + at);
      const right = v128.load(factors + at, 16);
      for (let to = panel, low = source + at; to < panel + 128; to += 32, low += stride) {
        const high = low + 4 * stride;
        v128.store(to, inline.always(roundPair(v128.load(low), v128.load(high), left)));
        v128.store(to, inline.always(roundPair(v128.load(low, 16), v128.load(high, 16), right)), 16);
      }
    }
  }
  if (step === depth) return;
  for (const end = step + 4; step < end; step++, source += stride, packed += 32) {
    for (let at: usize = 0; at < stride; at += 16) {
      const low = step < depth ? v128.load(source + at) : splat(0);
      const high = step + 4 < depth ? v128.load(source + 4 * stride + at) : splat(0);
      const pairs = inline.always(roundPair(low, high, v128.load(factors + at)));
      v128.store(packed + (at >> 5) * panelBytes + (at & 16), pairs);
    }
  }
}
