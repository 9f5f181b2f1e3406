// The stored rows are laid out in tiles of 16 rows. A tile is column-major: `width` columns of floats, then
// `slotCount` columns of integers, each of which stands for a one-hot vector.

import { addPenalty, addSquare, exp, mul, splat } from "./vector";

/** Adds 2 where the integers differ, which is the squared distance between two different one-hot vectors. */
function addMismatch(sum: v128, a: v128, b: v128): v128 {
  return addPenalty(sum, a, b, splat(2));
}

/** The squared distance from one row to every row of `tileCount` tiles. */
export function measureDistances(
  dense: usize,
  slots: usize,
  width: usize,
  slotCount: usize,
  tiles: usize,
  tileCount: usize,
  distances: usize,
): void {
  for (let tile: usize = 0; tile < tileCount; tile++, distances += 64) {
    let first = splat(0),
      second = first,
      third = first,
      fourth = first;
    for (let at = dense; at < dense + width * 4; at += 4, tiles += 64) {
      const value = v128.load32_splat(at);
      first = addSquare(first, value, v128.load(tiles));
      second = addSquare(second, value, v128.load(tiles, 16));
      third = addSquare(third, value, v128.load(tiles, 32));
      fourth = addSquare(fourth, value, v128.load(tiles, 48));
    }
    for (let at = slots; at < slots + slotCount * 4; at += 4, tiles += 64) {
      const slot = v128.load32_splat(at);
      first = addMismatch(first, slot, v128.load(tiles));
      second = addMismatch(second, slot, v128.load(tiles, 16));
      third = addMismatch(third, slot, v128.load(tiles, 32));
      fourth = addMismatch(fourth, slot, v128.load(tiles, 48));
    }
    v128.store(distances, first);
    v128.store(distances, second, 16);
    v128.store(distances, third, 32);
    v128.store(distances, fourth, 48);
  }
}

/**
 * Merges `count` distances into the sorted list of the `kept` nearest rows so far. The new rows are numbered
 * from `first`. `nearest` holds the list's distances, and `numbers` its row numbers.
 */
export function keepNearest(
  distances: usize,
  count: i32,
  first: i32,
  nearest: usize,
  numbers: usize,
  kept: i32,
): void {
  const last = <usize>(kept - 1) * 4;
  for (let group = 0; group < count; group += 4) {
    if (!v128.any_true(f32x4.lt(v128.load(distances + group * 4), v128.load32_splat(nearest + last))))
      continue;
    for (let row = group; row < min(group + 4, count); row++) {
      const distance = load<f32>(distances + row * 4);
      if (distance >= load<f32>(nearest + last)) continue;
      let at = last;
      for (; at > 0 && load<f32>(nearest + at - 4) > distance; at -= 4) {
        store<f32>(nearest + at, load<f32>(nearest + at - 4));
        store<i32>(numbers + at, load<i32>(numbers + at - 4));
      }
      store<f32>(nearest + at, distance);
      store<i32>(numbers + at, first + row);
    }
  }
}

/** Replaces squared distances by exp(−gamma × distance). */
export function gaussian(distances: usize, count: usize, gamma: f32): void {
  for (let at = distances; at < distances + count * 4; at += 16)
    v128.store(at, inline.always(exp(mul(v128.load(at), splat(-gamma)))));
}
