// The pinball loss, which a quantile of the target minimises. Arrays hold `stride` floats, as in loss.ts.
import { addWide, total } from "./lanes";
import { randomBelow } from "./random";

/** The weighted sum of the rows' pinball losses. */
export function pinballLoss(scores: usize, stride: usize, targets: usize, weights: usize, level: f32): f64 {
  const over = f32x4.splat(1 - level);
  const under = f32x4.splat(-level);
  let sum = f64x2.splat(0);
  for (let row: usize = 0; row < stride << 2; row += 16) {
    const error = f32x4.sub(v128.load(scores + row), v128.load(targets + row));
    const loss = f32x4.pmax(f32x4.mul(error, over), f32x4.mul(error, under));
    sum = inline.always(addWide(sum, f32x4.mul(loss, v128.load(weights + row))));
  }
  return total(sum);
}

/** A row here is two floats: its residual and its weight. */
const ROW_BYTES: usize = 8;

/**
 * A weighted quickselect: returns the smallest residual that has at least `wanted` weight at or below it. It
 * overwrites the rows, and needs at least one.
 */
function selectResidual(start: usize, end: usize, wanted: f64): f32 {
  let pivot: f32 = 0;
  while (start < end) {
    const place = randomBelow(i32((end - start) / ROW_BYTES));
    pivot = load<f32>(start + usize(place) * ROW_BYTES);
    let below: f64 = 0;
    let upTo: f64 = 0;
    for (let at = start; at < end; at += ROW_BYTES) {
      const weight = load<i32>(at, 4);
      below += reinterpret<f32>(weight & -i32(load<f32>(at) < pivot));
      upTo += reinterpret<f32>(weight & -i32(load<f32>(at) <= pivot));
    }
    if (below < wanted && wanted <= upTo) break;
    const side: f32 = wanted > upTo ? 1 : -1;
    if (side > 0) wanted -= upTo;
    let kept = start;
    for (let at = start; at < end; at += ROW_BYTES) {
      const step = usize(load<f32>(at) * side > pivot * side) * ROW_BYTES;
      store<u64>(kept, load<u64>(at));
      kept += step;
    }
    end = kept;
  }
  return pivot;
}

function quantileOf(start: usize, end: usize, level: f64, l2: f64): f64 {
  if (start === end) return 0;
  let weight: f64 = 0;
  for (let at = start; at < end; at += ROW_BYTES) weight += load<f32>(at, 4);
  // The second term corrects for small leaves. A new row falls below the k-th smallest of n rows with
  // probability k / (n + 1), not k / n.
  const wanted = level * weight + ((level - 0.5) * weight) / f64((end - start) / ROW_BYTES);
  return (f64(selectResidual(start, end, wanted)) * weight) / (weight + l2);
}

/** While rows are sorted by leaf, this holds the address at which each leaf's next row goes. */
const LEAF_ENDS = memory.data(4 * 256, 16);

/**
 * Sets each leaf's value to the quantile of its rows' residuals, times `rate`. A Newton step would not work,
 * because this loss's gradient gives a direction but no distance. `spare` holds two floats for each row.
 */
export function fitLeafQuantiles(
  leaves: usize,
  stride: usize,
  scores: usize,
  targets: usize,
  weights: usize,
  leafCount: usize,
  level: f64,
  l2: f64,
  rate: f64,
  spare: usize,
  values: usize,
): void {
  memory.fill(LEAF_ENDS, 0, 4 * leafCount);
  for (let row: usize = 0; row < stride; row++) {
    const slot = LEAF_ENDS + 4 * usize(load<u8>(leaves + row));
    if (load<f32>(weights + 4 * row) > 0) store<usize>(slot, load<usize>(slot) + ROW_BYTES);
  }
  for (let slot = LEAF_ENDS, start = spare; slot < LEAF_ENDS + 4 * leafCount; slot += 4) {
    const bytes = load<usize>(slot);
    store<usize>(slot, start);
    start += bytes;
  }
  for (let row: usize = 0; row < stride; row++) {
    const weight = load<f32>(weights + 4 * row);
    if (!(weight > 0)) continue;
    const slot = LEAF_ENDS + 4 * usize(load<u8>(leaves + row));
    const at = load<usize>(slot);
    store<f32>(at, load<f32>(targets + 4 * row) - load<f32>(scores + 4 * row));
    store<f32>(at, weight, 4);
    store<usize>(slot, at + ROW_BYTES);
  }
  for (let leaf: usize = 0, start = spare; leaf < leafCount; leaf++) {
    const end = load<usize>(LEAF_ENDS + 4 * leaf);
    store<f32>(values + 4 * leaf, f32(rate * quantileOf(start, end, level, l2)));
    start = end;
  }
}
