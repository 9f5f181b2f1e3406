import { add, addTo, exp, mul, mulAdd, splat, sub } from "./vector";

const SELU: i32 = 0;
const MISH: i32 = 1;
const GELU: i32 = 2;
const SELU_SCALE: f32 = 1.050700987;
const SELU_FLOOR: f32 = 1.758099341;
/** GELU in its usual tanh form: x × sigmoid(LINEAR x + CUBIC x³). */
const GELU_LINEAR: f32 = 1.595769122;
const GELU_CUBIC: f32 = 0.071354816;

/**
 * This is inlined with a constant `kind`, so each activation compiles to its own loop with no test of `kind`.
 */
function activateAs(
  kind: i32,
  values: usize,
  rows: usize,
  width: usize,
  bias: usize,
  mixes: usize,
  slopes: usize,
  bends: usize,
  dropout: f32,
  seed: i32,
): void {
  const one = splat(1);
  const threshold = i32x4.splat(<i32>(<f64>dropout * 4294967296.0 - 2147483648.0));
  const survivor = splat(1 / (1 - dropout));
  let random = v128.or(
    i32x4.mul(i32x4.splat(seed), i32x4(0x2545f491, 0x3c6ef373, 0x5851f42d, 0x6c078965)),
    i32x4.splat(1),
  );
  for (let row: usize = 0, at: usize = 0; row < rows; row++) {
    for (let unit: usize = 0; unit < width * 4; unit += 16, at += 16) {
      const x = add(v128.load(values + at), v128.load(bias + unit));
      let curve: v128, slope: v128;
      if (kind === SELU) {
        const tail = mul(inline.always(exp(x)), splat(SELU_FLOOR));
        const positive = f32x4.gt(x, splat(0));
        curve = v128.bitselect(mul(x, splat(SELU_SCALE)), sub(tail, splat(SELU_FLOOR)), positive);
        slope = v128.bitselect(splat(SELU_SCALE), tail, positive);
      } else if (kind === MISH) {
        // With e = exp(x), tanh(log(1 + e)) = 1 − 2 / (1 + (1 + e)²).
        const power = inline.always(exp(x));
        const base = add(power, one);
        const share = f32x4.div(splat(2), mulAdd(base, base, one));
        const gate = sub(one, share);
        curve = mul(x, gate);
        slope = mulAdd(mul(mul(x, share), power), mul(base, share), gate);
      } else {
        const cubic = mul(mul(x, x), splat(-GELU_CUBIC));
        const gate = f32x4.div(one, add(one, inline.always(exp(mul(x, sub(cubic, splat(GELU_LINEAR)))))));
        curve = mul(x, gate);
        slope = mulAdd(mul(curve, sub(one, gate)), mulAdd(cubic, splat(-3), splat(GELU_LINEAR)), gate);
      }
      const mix = v128.load(mixes + unit);
      const bend = sub(curve, x);
      if (!slopes) {
        v128.store(values + at, mulAdd(mix, bend, x));
        continue;
      }
      random = v128.xor(random, i32x4.shl(random, 13));
      random = v128.xor(random, i32x4.shr_u(random, 17));
      random = v128.xor(random, i32x4.shl(random, 5));
      const kept = v128.andnot(survivor, i32x4.gt_s(threshold, random));
      v128.store(values + at, mul(mulAdd(mix, bend, x), kept));
      v128.store(slopes + at, mul(mulAdd(mix, sub(slope, one), one), kept));
      v128.store(bends + at, mul(bend, kept));
    }
  }
}

/**
 * Replaces each value by x + mix × (f(x) − x), where x = value + bias and f is the activation. In training,
 * `slopes` is not 0. The kernel then also applies dropout, and saves the result's derivatives: with respect
 * to x in `slopes`, and with respect to the mix in `bends`.
 */
export function activate(
  kind: i32,
  values: usize,
  rows: usize,
  width: usize,
  bias: usize,
  mixes: usize,
  slopes: usize,
  bends: usize,
  dropout: f32,
  seed: i32,
): void {
  if (kind === SELU)
    inline.always(activateAs(SELU, values, rows, width, bias, mixes, slopes, bends, dropout, seed));
  else if (kind === MISH)
    inline.always(activateAs(MISH, values, rows, width, bias, mixes, slopes, bends, dropout, seed));
  else inline.always(activateAs(GELU, values, rows, width, bias, mixes, slopes, bends, dropout, seed));
}

/**
 * Backpropagates `deltas` through `activate`, in place, and adds to the gradients of the biases and mixes.
 */
export function activateBackward(
  deltas: usize,
  rows: usize,
  width: usize,
  slopes: usize,
  bends: usize,
  biasGradient: usize,
  mixGradient: usize,
): void {
  for (let row: usize = 0, at: usize = 0; row < rows; row++) {
    for (let unit: usize = 0; unit < width * 4; unit += 16, at += 16) {
      const delta = v128.load(deltas + at);
      const before = mul(delta, v128.load(slopes + at));
      v128.store(deltas + at, before);
      addTo(biasGradient + unit, before);
      addTo(mixGradient + unit, mul(delta, v128.load(bends + at)));
    }
  }
}
