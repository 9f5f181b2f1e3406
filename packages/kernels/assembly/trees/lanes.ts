// Hot loops in these kernels are written with `do … while`. V8 builds a `for` loop's vector constants again on
// every turn, because the loop might not run at all.

/** For each 4-bit mask of a vector's elements, the swizzle that moves the selected elements to the front. */
export const COMPACTIONS = memory.data(16 * 16, 16);
for (let lanes = 0; lanes < 16; lanes++) {
  for (let lane = 0, to = COMPACTIONS + (lanes << 4); lane < 4; lane++) {
    store<u32>(to, 0x03020100 + 0x04040404 * lane);
    to += ((lanes >> lane) & 1) << 2;
  }
}

/**
 * Adds four floats to a running sum of two doubles. A sum kept in floats would lose small terms over millions
 * of rows.
 */
export function addWide(sum: v128, values: v128): v128 {
  const folded = f32x4.add(values, v128.shuffle<f32>(values, values, 2, 3, 2, 3));
  return f64x2.add(sum, f64x2.promote_low_f32x4(folded));
}

export function total(sum: v128): f64 {
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1);
}

/** Adding this to a small float rounds it to an integer, which is then the low bits of the result. */
const ROUNDER: f32 = 12582912;

/**
 * e ** x for x <= 0, with a relative error of 4e-6. It never goes below e ** -30, so that the square of the
 * result is never subnormal.
 */
export function exp(x: v128): v128 {
  const power = f32x4.mul(f32x4.pmax(x, f32x4.splat(-30)), f32x4.splat(Mathf.LOG2E));
  const rounded = f32x4.add(power, f32x4.splat(ROUNDER));
  const rest = f32x4.sub(power, f32x4.sub(rounded, f32x4.splat(ROUNDER)));
  let series = f32x4.add(f32x4.mul(rest, f32x4.splat(0.0013333558)), f32x4.splat(0.009618129));
  series = f32x4.add(f32x4.mul(rest, series), f32x4.splat(0.05550411));
  series = f32x4.add(f32x4.mul(rest, series), f32x4.splat(0.2402265));
  series = f32x4.add(f32x4.mul(rest, series), f32x4.splat(Mathf.LN2));
  series = f32x4.add(f32x4.mul(rest, series), f32x4.splat(1));
  return i32x4.add(series, i32x4.shl(rounded, 23));
}

/**
 * The natural log of a positive, normal float. With x = m × 2 ** exponent and m near 1, it adds exponent × ln
 * 2 to a series for ln m = 2 artanh((m - 1) / (m + 1)).
 */
export function log(x: v128): v128 {
  const exponent = i32x4.shr_s(i32x4.sub(x, f32x4.splat(Mathf.SQRT1_2)), 23);
  const mantissa = i32x4.sub(x, i32x4.shl(exponent, 23));
  const ratio = f32x4.div(f32x4.sub(mantissa, f32x4.splat(1)), f32x4.add(mantissa, f32x4.splat(1)));
  const square = f32x4.mul(ratio, ratio);
  let series = f32x4.add(f32x4.mul(square, f32x4.splat(2.0 / 7)), f32x4.splat(2.0 / 5));
  series = f32x4.add(f32x4.mul(square, series), f32x4.splat(2.0 / 3));
  series = f32x4.add(f32x4.mul(square, series), f32x4.splat(2));
  return f32x4.add(
    f32x4.mul(ratio, series),
    f32x4.mul(f32x4.convert_i32x4_s(exponent), f32x4.splat(Mathf.LN2)),
  );
}
