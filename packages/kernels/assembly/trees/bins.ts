const DIGIT_STARTS = memory.data(4 * 256, 16);

/** One byte of the float's sort key, an unsigned integer that sorts in the same order as the float. */
function digitOf(bits: i32, shift: i32): usize {
  return ((bits ^ ((bits >> 31) | i32.MIN_VALUE)) >>> shift) & 255;
}

/** A radix sort of floats, none of them NaN. */
export function sortFloats(values: usize, count: i32, spare: usize): void {
  const bytes = (<usize>count) << 2;
  for (let shift = 0; shift < 32; shift += 8) {
    const from = shift & 8 ? spare : values;
    memory.fill(DIGIT_STARTS, 0, 4 * 256);
    for (let at = from; at < from + bytes; at += 4) {
      const slot = DIGIT_STARTS + (inline.always(digitOf(load<i32>(at), shift)) << 2);
      store<u32>(slot, load<u32>(slot) + 4);
    }
    for (let slot = DIGIT_STARTS, to = shift & 8 ? values : spare; slot < DIGIT_STARTS + 4 * 256; slot += 4) {
      const size = load<u32>(slot);
      store<u32>(slot, to);
      to += size;
    }
    for (let at = from; at < from + bytes; at += 4) {
      const bits = load<i32>(at);
      const slot = DIGIT_STARTS + (inline.always(digitOf(bits, shift)) << 2);
      const to = load<u32>(slot);
      store<i32>(to, bits);
      store<u32>(slot, to + 4);
    }
  }
}

/** How many of 16 floats are below `value`. */
function countBelow(edges: usize, value: v128): i32 {
  const low = i16x8.narrow_i32x4_s(f32x4.lt(v128.load(edges), value), f32x4.lt(v128.load(edges, 16), value));
  const high = i16x8.narrow_i32x4_s(
    f32x4.lt(v128.load(edges, 32), value),
    f32x4.lt(v128.load(edges, 48), value),
  );
  return popcnt(i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)));
}

/**
 * Writes each value's bin: 0 for NaN, and otherwise 1 + the number of edges below the value. `edges` holds
 * 256 floats, padded with infinity. After them comes every 16th edge again, for a first, coarse search.
 */
export function assignBins(values: usize, count: i32, edges: usize, bins: usize): void {
  for (let row = 0; row < count; row++) {
    const value = load<f32>(values + (row << 2));
    const lanes = f32x4.splat(value);
    const coarse = inline.always(countBelow(edges + 1024, lanes));
    const fine = inline.always(countBelow(edges + (coarse << 6), lanes));
    store<u8>(bins + row, (coarse << 4) + fine + i32(!isNaN(value)));
  }
}

/** Copies column-major bins to rows of `columns` bytes. `stride` is a multiple of 64. */
export function transposeBins(bins: usize, stride: usize, columns: usize, byRow: usize): void {
  for (let first: usize = 0; first < stride; first += 64) {
    for (let column: usize = 0; column < columns; column++) {
      let to = byRow + first * columns + column;
      for (let from = bins + column * stride + first, end = from + 64; from < end; from++, to += columns) {
        store<u8>(to, load<u8>(from));
      }
    }
  }
}
