// Arrays hold `stride` floats for each output. Rows past the table's end have a weight of 0.
import { addWide, exp, log, total } from "./lanes";

/**
 * Turns scores into class probabilities. With one output there are two classes: the score is the second
 * class's log odds, and only that class's probability is written.
 */
export function softmax(scores: usize, outputs: i32, stride: usize, probabilities: usize): void {
  const step = stride << 2;
  const end = step * outputs;
  const one = f32x4.splat(1);
  for (let row: usize = 0; row < step; row += 16) {
    let top = v128.load(scores + row);
    if (outputs === 1) {
      const odds = inline.always(exp(f32x4.neg(f32x4.abs(top))));
      const share = v128.bitselect(one, odds, f32x4.gt(top, f32x4.splat(0)));
      v128.store(probabilities + row, f32x4.div(share, f32x4.add(one, odds)));
      continue;
    }
    for (let at = row + step; at < end; at += step) top = f32x4.pmax(top, v128.load(scores + at));
    let sum = f32x4.splat(0);
    for (let at = row; at < end; at += step) {
      const share = inline.always(exp(f32x4.sub(v128.load(scores + at), top)));
      v128.store(probabilities + at, share);
      sum = f32x4.add(sum, share);
    }
    const scale = f32x4.div(one, sum);
    for (let at = row; at < end; at += step) {
      v128.store(probabilities + at, f32x4.mul(v128.load(probabilities + at), scale));
    }
  }
}

/** The weighted sum of the rows' log losses. */
export function logLoss(
  probabilities: usize,
  outputs: i32,
  stride: usize,
  labels: usize,
  weights: usize,
): f64 {
  const step = stride << 2;
  let sum = f64x2.splat(0);
  for (let row: usize = 0; row < step; row += 16) {
    const label = v128.load(labels + row);
    let chance = v128.load(probabilities + row);
    if (outputs === 1) {
      chance = v128.bitselect(chance, f32x4.sub(f32x4.splat(1), chance), f32x4.eq(label, f32x4.splat(1)));
    }
    for (let output = 1; output < outputs; output++) {
      const isLabel = f32x4.eq(label, f32x4.splat(<f32>output));
      chance = v128.bitselect(v128.load(probabilities + row + step * output), chance, isLabel);
    }
    const logChance = inline.always(log(f32x4.pmax(chance, f32x4.splat(1e-13))));
    sum = inline.always(addWide(sum, f32x4.mul(logChance, v128.load(weights + row))));
  }
  return -total(sum);
}

/** The weighted sum of the rows' squared errors. */
export function squaredError(scores: usize, stride: usize, targets: usize, weights: usize): f64 {
  let sum = f64x2.splat(0);
  for (let row: usize = 0; row < stride << 2; row += 16) {
    const error = f32x4.sub(v128.load(scores + row), v128.load(targets + row));
    sum = inline.always(addWide(sum, f32x4.mul(f32x4.mul(error, v128.load(weights + row)), error)));
  }
  return total(sum);
}

/**
 * Writes each row's gradient and Hessian. If `label` is 0 or more, the loss is log loss for that class. If
 * `label` is -1, it is the pinball loss at `level`, or squared error if `level` is 0. `sums` gets three
 * doubles: the totals of |gradient|, gradient² and Hessian.
 */
export function differentiate(
  predictions: usize,
  stride: usize,
  targets: usize,
  weights: usize,
  label: f32,
  level: f32,
  gradients: usize,
  hessians: usize,
  sums: usize,
): void {
  const one = f32x4.splat(1);
  const labels = f32x4.splat(label);
  let sizes = f64x2.splat(0);
  let squares = sizes;
  let curvature = sizes;
  for (let row: usize = 0; row < stride << 2; row += 16) {
    const prediction = v128.load(predictions + row);
    const weight = v128.load(weights + row);
    let target = v128.load(targets + row);
    let hessian = weight;
    if (label >= 0) {
      target = v128.and(f32x4.eq(target, labels), one);
      hessian = f32x4.mul(weight, f32x4.mul(prediction, f32x4.sub(one, prediction)));
    }
    let slope = f32x4.sub(prediction, target);
    if (level > 0) {
      const over = v128.and(f32x4.gt(prediction, target), f32x4.splat(1 - level));
      slope = v128.or(over, v128.and(f32x4.lt(prediction, target), f32x4.splat(-level)));
    }
    const gradient = f32x4.mul(weight, slope);
    v128.store(gradients + row, gradient);
    v128.store(hessians + row, hessian);
    sizes = inline.always(addWide(sizes, f32x4.abs(gradient)));
    squares = inline.always(addWide(squares, f32x4.mul(gradient, gradient)));
    curvature = inline.always(addWide(curvature, hessian));
  }
  store<f64>(sums, total(sizes));
  store<f64>(sums, total(squares), 8);
  store<f64>(sums, total(curvature), 16);
}
