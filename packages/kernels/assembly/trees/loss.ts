// Arrays hold `stride` floats for each output. Rows past the table's end have a weight of 0.
import { addWide, exp, log, total } from "./lanes";

/** The softmax works on this many bytes of each output at a time, so that they stay in the cache between its passes. */
const BLOCK_BYTES: usize = 1024;
const TOPS = memory.data(<i32>BLOCK_BYTES, 16);
const SUMS = memory.data(<i32>BLOCK_BYTES, 16);

function sigmoid(scores: usize, bytes: usize, probabilities: usize): void {
  const one = f32x4.splat(1);
  let at: usize = 0;
  do {
    const score = v128.load(scores + at);
    // Setting the sign bit gives -|score|.
    const odds = inline.always(exp(v128.or(score, i32x4.splat(i32.MIN_VALUE))));
    const share = f32x4.pmax(odds, v128.and(one, f32x4.gt(score, f32x4.splat(0))));
    v128.store(probabilities + at, f32x4.div(share, f32x4.add(one, odds)));
    at += 16;
  } while (at < bytes);
}

function addShares(scores: usize, bytes: usize, shares: usize): void {
  let at: usize = 0;
  do {
    const share = inline.always(exp(f32x4.sub(v128.load(scores + at), v128.load(at, TOPS))));
    v128.store(shares + at, share);
    v128.store(at, f32x4.add(v128.load(at, SUMS), share), SUMS);
    at += 16;
  } while (at < bytes);
}

function softmaxBlock(scores: usize, bytes: usize, step: usize, end: usize, probabilities: usize): void {
  memory.copy(TOPS, scores, bytes);
  for (let output = step; output < end; output += step) {
    for (let at: usize = 0, from = scores + output; at < bytes; at += 16)
      v128.store(at, f32x4.pmax(v128.load(at, TOPS), v128.load(from + at)), TOPS);
  }
  memory.fill(SUMS, 0, bytes);
  for (let output: usize = 0; output < end; output += step)
    addShares(scores + output, bytes, probabilities + output);
  for (let at: usize = 0; at < bytes; at += 16)
    v128.store(at, f32x4.div(f32x4.splat(1), v128.load(at, SUMS)), SUMS);
  for (let to = probabilities; to < probabilities + end; to += step) {
    for (let at: usize = 0; at < bytes; at += 16)
      v128.store(to + at, f32x4.mul(v128.load(to + at), v128.load(at, SUMS)));
  }
}

/**
 * Turns scores into class probabilities. With one output there are two classes: the score is the second
 * class's log odds, and only that class's probability is written.
 */
export function softmax(scores: usize, outputs: i32, stride: usize, probabilities: usize): void {
  const step = stride << 2;
  if (outputs === 1) return sigmoid(scores, step, probabilities);
  for (let row: usize = 0; row < step; row += BLOCK_BYTES)
    softmaxBlock(scores + row, min(step - row, BLOCK_BYTES), step, step * outputs, probabilities + row);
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
  let row: usize = 0;
  do {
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
    row += 16;
  } while (row < step);
  return -total(sum);
}

/** The weighted sum of the rows' squared errors. */
export function squaredError(scores: usize, stride: usize, targets: usize, weights: usize): f64 {
  let sum = f64x2.splat(0);
  let row: usize = 0;
  do {
    const error = f32x4.sub(v128.load(scores + row), v128.load(targets + row));
    sum = inline.always(addWide(sum, f32x4.mul(f32x4.mul(error, v128.load(weights + row)), error)));
    row += 16;
  } while (row < stride << 2);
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
  let row: usize = 0;
  do {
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
    row += 16;
  } while (row < stride << 2);
  store<f64>(sums, total(sizes));
  store<f64>(sums, total(squares), 8);
  store<f64>(sums, total(curvature), 16);
}
