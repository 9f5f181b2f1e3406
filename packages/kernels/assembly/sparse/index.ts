// Products of a sparse matrix, stored by rows, with eight vectors at once. The vectors are interleaved, so one
// entry of the matrix meets eight neighbouring floats.

const LINE_BYTES: usize = 32;

/** Adds matrix × `input` to `output`. */
export function addProduct(
  starts: usize,
  columns: usize,
  values: usize,
  rows: i32,
  input: usize,
  output: usize,
): void {
  for (let row: usize = 0; row < <usize>rows; row++) {
    const to = output + row * LINE_BYTES;
    const end = <usize>load<i32>(starts + row * 4, 4) * 4;
    let low = v128.load(to);
    let high = v128.load(to, 16);
    for (let at = <usize>load<i32>(starts + row * 4) * 4; at < end; at += 4) {
      const from = input + <usize>load<i32>(columns + at) * LINE_BYTES;
      const value = v128.load32_splat(values + at);
      low = f32x4.add(low, f32x4.mul(value, v128.load(from)));
      high = f32x4.add(high, f32x4.mul(value, v128.load(from, 16)));
    }
    v128.store(to, low);
    v128.store(to, high, 16);
  }
}

/** Adds the matrix's transpose × `input` to `output`. */
export function addTransposedProduct(
  starts: usize,
  columns: usize,
  values: usize,
  rows: i32,
  input: usize,
  output: usize,
): void {
  for (let row: usize = 0; row < <usize>rows; row++) {
    const end = <usize>load<i32>(starts + row * 4, 4) * 4;
    const low = v128.load(input + row * LINE_BYTES);
    const high = v128.load(input + row * LINE_BYTES, 16);
    for (let at = <usize>load<i32>(starts + row * 4) * 4; at < end; at += 4) {
      const to = output + <usize>load<i32>(columns + at) * LINE_BYTES;
      const value = v128.load32_splat(values + at);
      v128.store(to, f32x4.add(v128.load(to), f32x4.mul(value, low)));
      v128.store(to, f32x4.add(v128.load(to, 16), f32x4.mul(value, high)), 16);
    }
  }
}
