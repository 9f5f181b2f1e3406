import { addWide, COMPACTIONS, total } from "./lanes";
import { randomBits } from "./random";

/** The sample's totals are scaled to this, so no sum over its rows can overflow 32 bits. */
const FULL_SCALE: f64 = <f64>(1 << 30);

/** The factors that turned the latest sample's gradients and Hessians into integers. */
export let gradientScale: f64 = 1;
export let hessianScale: f64 = 1;

/**
 * Minimal-variance sampling. A row is kept with probability size / `threshold`, where its size is the larger
 * of |gradient| and `hessianShare` × Hessian. A kept row is weighted by the inverse of that probability, so
 * that every sum stays unbiased.
 *
 * Writes the kept rows' numbers to `rows`, and returns how many there are. Writes each one's Hessian and
 * gradient to `pairs` as two 32-bit integers, so that one 64-bit addition sums both. `spare` is scratch space
 * for two arrays of `stride` + 4 floats.
 */
export function sampleRows(
  gradients: usize,
  hessians: usize,
  stride: usize,
  threshold: f32,
  hessianShare: f32,
  l2: f64,
  spare: usize,
  rows: usize,
  pairs: usize,
): i32 {
  const keptGradients = spare;
  const keptHessians = spare + (stride << 2) + 16;
  const thresholds = f32x4.splat(threshold);
  const shares = f32x4.splat(hessianShare);
  const one = f32x4.splat(1);
  let noise = v128.or(i64x2(randomBits(), randomBits()), i32x4.splat(1));
  let numbers = i32x4(0, 1, 2, 3);
  let end: usize = 0;
  let row: usize = 0;
  do {
    noise = v128.xor(noise, i32x4.shl(noise, 13));
    noise = v128.xor(noise, i32x4.shr_u(noise, 17));
    noise = v128.xor(noise, i32x4.shl(noise, 5));
    const uniform = f32x4.sub(v128.or(i32x4.shr_u(noise, 9), one), one);
    const gradient = v128.load(gradients + row);
    const hessian = v128.load(hessians + row);
    const size = f32x4.pmax(f32x4.abs(gradient), f32x4.mul(hessian, shares));
    const kept = i32x4.bitmask(f32x4.lt(f32x4.mul(uniform, thresholds), size));
    const compaction = v128.load(COMPACTIONS + (kept << 4));
    v128.store(rows + end, i8x16.swizzle(numbers, compaction));
    v128.store(keptGradients + end, i8x16.swizzle(gradient, compaction));
    v128.store(keptHessians + end, i8x16.swizzle(hessian, compaction));
    end += popcnt(kept) << 2;
    numbers = i32x4.add(numbers, i32x4.splat(4));
    row += 16;
  } while (row < stride << 2);
  v128.store(keptGradients + end, f32x4.splat(0));
  v128.store(keptHessians + end, f32x4.splat(0));
  weighUp(keptGradients, keptHessians, end, thresholds, shares, l2);
  packPairs(keptGradients, keptHessians, end, pairs);
  return <i32>(end >> 2);
}

function weighUp(
  gradients: usize,
  hessians: usize,
  end: usize,
  thresholds: v128,
  shares: v128,
  l2: f64,
): void {
  let sizes = f64x2.splat(0);
  let curvature = sizes;
  let at: usize = 0;
  do {
    const gradient = v128.load(gradients + at);
    const hessian = v128.load(hessians + at);
    const size = f32x4.pmax(f32x4.pmax(f32x4.abs(gradient), f32x4.mul(hessian, shares)), f32x4.splat(1e-25));
    const weight = f32x4.pmax(f32x4.div(thresholds, size), f32x4.splat(1));
    v128.store(gradients + at, f32x4.mul(gradient, weight));
    v128.store(hessians + at, f32x4.mul(hessian, weight));
    sizes = inline.always(addWide(sizes, f32x4.abs(f32x4.mul(gradient, weight))));
    curvature = inline.always(addWide(curvature, f32x4.mul(hessian, weight)));
    at += 16;
  } while (at < end);
  gradientScale = FULL_SCALE / (total(sizes) + 1e-20);
  hessianScale = FULL_SCALE / (total(curvature) + l2 + 1e-20);
}

function packPairs(gradients: usize, hessians: usize, end: usize, pairs: usize): void {
  const gradientScales = f32x4.splat(<f32>gradientScale);
  const hessianScales = f32x4.splat(<f32>hessianScale);
  let at: usize = 0;
  do {
    const gradient = i32x4.trunc_sat_f32x4_s(
      f32x4.nearest(f32x4.mul(v128.load(gradients + at), gradientScales)),
    );
    // Every row's Hessian is at least 1, so a bin whose Hessian is 0 is known to be empty.
    const hessian = i32x4.add(
      i32x4.trunc_sat_f32x4_s(f32x4.mul(v128.load(hessians + at), hessianScales)),
      i32x4.splat(1),
    );
    v128.store(pairs, v128.shuffle<i32>(hessian, gradient, 0, 4, 1, 5));
    v128.store(pairs, v128.shuffle<i32>(hessian, gradient, 2, 6, 3, 7), 16);
    at += 16;
    pairs += 32;
  } while (at < end);
}
