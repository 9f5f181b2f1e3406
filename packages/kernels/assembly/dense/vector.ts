// Arithmetic on vectors of four floats. The optimiser inlines the short functions by itself. Call the others
// with `inline.always`.

function splat(value: f32): v128 {
  return f32x4.splat(value);
}

function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

/**
 * A multiplication and then an addition. A fused multiply-add would not give the same result on every CPU.
 */
function mulAdd(a: v128, b: v128, sum: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/** Adds the square of the gap between `a` and `b`. */
function addSquare(sum: v128, a: v128, b: v128): v128 {
  const gap = sub(a, b);
  return mulAdd(gap, gap, sum);
}

/** Adds `penalty` where the integers `a` and `b` differ. */
function addPenalty(sum: v128, a: v128, b: v128, penalty: v128): v128 {
  return add(sum, v128.andnot(penalty, i32x4.eq(a, b)));
}

function addTo(address: usize, term: v128): void {
  v128.store(address, f32x4.add(v128.load(address), term));
}

function sumLanes(values: v128): f32 {
  const pairs = add(values, f32x4.shuffle(values, values, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** Stores the transpose of four vectors of 32-bit lanes as half of a panel, whose rows are 32 bytes apart. */
function storeTransposed(to: usize, a: v128, b: v128, c: v128, d: v128): void {
  const abLow = f32x4.shuffle(a, b, 0, 4, 1, 5);
  const cdLow = f32x4.shuffle(c, d, 0, 4, 1, 5);
  const abHigh = f32x4.shuffle(a, b, 2, 6, 3, 7);
  const cdHigh = f32x4.shuffle(c, d, 2, 6, 3, 7);
  v128.store(to, f64x2.shuffle(abLow, cdLow, 0, 2));
  v128.store(to, f64x2.shuffle(abLow, cdLow, 1, 3), 32);
  v128.store(to, f64x2.shuffle(abHigh, cdHigh, 0, 2), 64);
  v128.store(to, f64x2.shuffle(abHigh, cdHigh, 1, 3), 96);
}

/** Adding this to a small float rounds it to an integer, which is then in the lowest bits of the result. */
export const ROUNDER: f32 = 12582912;

/**
 * e ** x, to within 3e-7. The argument is clamped to ±30, so that a product of results is never subnormal or
 * infinite.
 */
function exp(argument: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(argument, splat(-30)), splat(30));
  const rounded = mulAdd(x, splat(<f32>Math.LOG2E), splat(ROUNDER));
  const rest = mulAdd(sub(rounded, splat(ROUNDER)), splat(-(<f32>Math.LN2)), x);
  let series = mulAdd(rest, splat(0.0083125249), splat(0.041890113));
  series = mulAdd(rest, series, splat(0.16667114));
  series = mulAdd(rest, series, splat(0.49999232));
  series = mulAdd(rest, series, splat(1));
  series = mulAdd(rest, series, splat(1));
  return i32x4.add(series, i32x4.shl(rounded, 23));
}

/** cos(2π × turns), within 1e-6. */
function cosTurns(turns: v128): v128 {
  // The cosine equals the sine of x, the signed distance to the nearest quarter turn at which it is zero.
  const x = sub(splat(0.25), f32x4.abs(sub(turns, f32x4.nearest(turns))));
  const square = mul(x, x);
  let series = mulAdd(square, splat(-70.993433), splat(81.340769));
  series = mulAdd(square, series, splat(-41.337142));
  return mul(x, mulAdd(square, series, splat(6.283164)));
}

// Exported here, because the compiler warns about an `export function` that takes vectors.
export {
  add,
  addPenalty,
  addSquare,
  addTo,
  cosTurns,
  exp,
  mul,
  mulAdd,
  splat,
  storeTransposed,
  sub,
  sumLanes,
};
