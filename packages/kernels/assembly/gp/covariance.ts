// Covariances between one point and many, and their slopes. Points are column-major, with `stride` bytes from
// one column to the next: `numbers` columns of floats, then `categories` columns of integers. A "round" distance
// sums squared gaps, and any other sums absolute gaps. Each category that differs adds its own penalty.

import { add, addPenalty, addSquare, exp, mul, mulAdd, splat, sub, sumLanes } from "../dense/vector";

function addGap(sum: v128, a: v128, b: v128): v128 {
  return add(sum, f32x4.abs(sub(a, b)));
}

/** The distances from `point` to the first `count` of `points`, rounded up to a multiple of 16. */
export function distancesTo(
  isRound: bool,
  point: usize,
  pointStride: usize,
  points: usize,
  stride: usize,
  numbers: usize,
  categories: usize,
  penalties: usize,
  count: usize,
  result: usize,
): void {
  for (let bytes: usize = 0; bytes < 4 * count; bytes += 64) {
    let a = splat(0),
      b = a,
      c = a,
      d = a;
    let own = point;
    let others = points + bytes;
    for (let left: usize = isRound ? numbers : 0; left > 0; left--, own += pointStride, others += stride) {
      const value = v128.load32_splat(own);
      a = addSquare(a, value, v128.load(others));
      b = addSquare(b, value, v128.load(others, 16));
      c = addSquare(c, value, v128.load(others, 32));
      d = addSquare(d, value, v128.load(others, 48));
    }
    for (let left: usize = isRound ? 0 : numbers; left > 0; left--, own += pointStride, others += stride) {
      const value = v128.load32_splat(own);
      a = addGap(a, value, v128.load(others));
      b = addGap(b, value, v128.load(others, 16));
      c = addGap(c, value, v128.load(others, 32));
      d = addGap(d, value, v128.load(others, 48));
    }
    for (let column: usize = 0; column < categories; column++, own += pointStride, others += stride) {
      const code = v128.load32_splat(own);
      const penalty = v128.load32_splat(penalties + 4 * column);
      a = addPenalty(a, code, v128.load(others), penalty);
      b = addPenalty(b, code, v128.load(others, 16), penalty);
      c = addPenalty(c, code, v128.load(others, 32), penalty);
      d = addPenalty(d, code, v128.load(others, 48), penalty);
    }
    v128.store(result + bytes, a);
    v128.store(result + bytes, b, 16);
    v128.store(result + bytes, c, 32);
    v128.store(result + bytes, d, 48);
  }
}

/**
 * Adds variance × (1 + smoothness × r) × exp(−r) to `result`, where r is the distance, or its root if it is
 * round. A smoothness of 0 gives Laplace's covariance, and 1 gives Matérn's of order 3/2.
 */
export function addCovariances(
  isRound: bool,
  distances: usize,
  count: usize,
  variance: f32,
  smoothness: f32,
  result: usize,
): void {
  for (let at: usize = 0; at < 4 * count; at += 16) {
    const radius = isRound ? f32x4.sqrt(v128.load(distances + at)) : v128.load(distances + at);
    const height = mulAdd(radius, splat(variance * smoothness), splat(variance));
    v128.store(result + at, mulAdd(height, inline.always(exp(f32x4.neg(radius))), v128.load(result + at)));
  }
}

/**
 * `slopes` are a loss's slopes by each covariance. Replaces `distances` by its slopes by each distance, and adds
 * its slopes by the variance's logarithm and by the smoothness to the two doubles at `sums`.
 */
export function addSlopes(
  isRound: bool,
  distances: usize,
  count: usize,
  variance: f32,
  smoothness: f32,
  slopes: usize,
  sums: usize,
): void {
  let byVariance = splat(0);
  let bySmoothness = byVariance;
  for (let at: usize = 0; at < 4 * count; at += 16) {
    const radius = isRound ? f32x4.sqrt(v128.load(distances + at)) : v128.load(distances + at);
    const weight = mul(mul(v128.load(slopes + at), splat(variance)), inline.always(exp(f32x4.neg(radius))));
    const height = mulAdd(radius, splat(smoothness), splat(1));
    byVariance = mulAdd(weight, height, byVariance);
    bySmoothness = mulAdd(weight, radius, bySmoothness);
    const byRadius = mul(weight, sub(splat(smoothness), height));
    v128.store(
      distances + at,
      isRound ? f32x4.div(byRadius, mulAdd(radius, splat(2), splat(1e-6))) : byRadius,
    );
  }
  store<f64>(sums, load<f64>(sums) + sumLanes(byVariance));
  store<f64>(sums + 8, load<f64>(sums + 8) + sumLanes(bySmoothness));
}

/**
 * `slopes` are a loss's slopes by the distances from `point` to all `points`. Writes its slopes by the point's
 * numbers, and by the categories' penalties, to `result`, which is laid out like the points.
 */
export function slopesAlong(
  isRound: bool,
  point: usize,
  points: usize,
  stride: usize,
  numbers: usize,
  categories: usize,
  slopes: usize,
  count: usize,
  result: usize,
): void {
  const bytes = count * 4;
  for (let column: usize = 0; column < numbers + categories; column++) {
    const own = v128.load32_splat(point + column * stride);
    const others = points + column * stride;
    let sum = splat(0);
    if (column >= numbers) {
      for (let at: usize = 0; at < bytes; at += 16)
        sum = addPenalty(sum, own, v128.load(others + at), v128.load(slopes + at));
    } else if (isRound) {
      for (let at: usize = 0; at < bytes; at += 16)
        sum = mulAdd(sub(own, v128.load(others + at)), v128.load(slopes + at), sum);
      sum = add(sum, sum);
    } else {
      for (let at: usize = 0; at < bytes; at += 16) {
        const other = v128.load(others + at);
        const slope = v128.load(slopes + at);
        sum = add(sum, sub(v128.and(slope, f32x4.gt(own, other)), v128.and(slope, f32x4.lt(own, other))));
      }
    }
    store<f32>(result + column * stride, sumLanes(sum));
  }
}
