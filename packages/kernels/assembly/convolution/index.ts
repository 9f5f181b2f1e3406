// Slides 32 filters along a sequence of word vectors, and keeps each filter's strongest response.

/** Keeps the lanes of `response` that beat the best so far, and notes where they were. */
function keepBest(response: v128, position: v128, best: usize, places: usize): void {
  const isBetter = f32x4.gt(response, v128.load(best));
  v128.store(best, v128.bitselect(response, v128.load(best), isBetter));
  v128.store(places, v128.bitselect(position, v128.load(places), isBetter));
}

/**
 * A window is `depth` floats of `words`, and each of the `windows` starts `stride` floats after the one before.
 * `filters` holds 32 weights for each float of a window. `best` and `places` have 32 values, which the caller presets.
 */
export function poolWindows(
  words: usize,
  windows: i32,
  stride: usize,
  depth: usize,
  filters: usize,
  best: usize,
  places: usize,
): void {
  for (let window = 0; window < windows; window++, words += stride * 4) {
    let sum0 = f32x4.splat(0),
      sum1 = sum0,
      sum2 = sum0,
      sum3 = sum0,
      sum4 = sum0,
      sum5 = sum0,
      sum6 = sum0,
      sum7 = sum0;
    for (
      let from = words, end = words + depth * 4, weights = filters;
      from < end;
      from += 4, weights += 128
    ) {
      const value = v128.load32_splat(from);
      sum0 = f32x4.add(sum0, f32x4.mul(value, v128.load(weights, 0)));
      sum1 = f32x4.add(sum1, f32x4.mul(value, v128.load(weights, 16)));
      sum2 = f32x4.add(sum2, f32x4.mul(value, v128.load(weights, 32)));
      sum3 = f32x4.add(sum3, f32x4.mul(value, v128.load(weights, 48)));
      sum4 = f32x4.add(sum4, f32x4.mul(value, v128.load(weights, 64)));
      sum5 = f32x4.add(sum5, f32x4.mul(value, v128.load(weights, 80)));
      sum6 = f32x4.add(sum6, f32x4.mul(value, v128.load(weights, 96)));
      sum7 = f32x4.add(sum7, f32x4.mul(value, v128.load(weights, 112)));
    }
    const position = i32x4.splat(window);
    keepBest(sum0, position, best, places);
    keepBest(sum1, position, best + 16, places + 16);
    keepBest(sum2, position, best + 32, places + 32);
    keepBest(sum3, position, best + 48, places + 48);
    keepBest(sum4, position, best + 64, places + 64);
    keepBest(sum5, position, best + 80, places + 80);
    keepBest(sum6, position, best + 96, places + 96);
    keepBest(sum7, position, best + 112, places + 112);
  }
}
