import { add, mul, mulAdd, splat, sub } from "./vector";

/**
 * Sets values smaller than `least` to zero. A value that keeps decaying would become subnormal, and many CPUs
 * multiply those a hundred times more slowly.
 */
function flush(values: v128, least: v128): v128 {
  return v128.and(values, f32x4.ge(f32x4.abs(values), least));
}

/**
 * One AdamW step. `rate` already includes the bias correction, and weight decay multiplies each value by
 * `retention`. The gradient is reset to zero.
 */
export function adam(
  values: usize,
  gradient: usize,
  means: usize,
  squares: usize,
  length: usize,
  rate: f32,
  retention: f32,
  meanDecay: f32,
  squareDecay: f32,
  epsilon: f32,
): void {
  const least = splat(1e-15);
  const leastSquare = mul(least, least);
  for (let at: usize = 0; at < length * 4; at += 16) {
    const slope = v128.load(gradient + at);
    const slopeSquared = mul(slope, slope);
    const mean = mulAdd(sub(v128.load(means + at), slope), splat(meanDecay), slope);
    const square = mulAdd(sub(v128.load(squares + at), slopeSquared), splat(squareDecay), slopeSquared);
    const step = f32x4.div(mul(mean, splat(rate)), add(f32x4.sqrt(square), splat(epsilon)));
    v128.store(values + at, flush(sub(mul(v128.load(values + at), splat(retention)), step), least));
    v128.store(means + at, flush(mean, least));
    v128.store(squares + at, flush(square, leastSquare));
    v128.store(gradient + at, splat(0));
  }
}

export function moveAverage(average: usize, values: usize, length: usize, decay: f32): void {
  for (let at: usize = 0; at < length * 4; at += 16) {
    const value = v128.load(values + at);
    v128.store(
      average + at,
      flush(mulAdd(sub(v128.load(average + at), value), splat(decay), value), splat(1e-15)),
    );
  }
}
