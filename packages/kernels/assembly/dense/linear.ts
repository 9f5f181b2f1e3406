// Kernels for a linear model. A row has `width` floats (a multiple of 8) and `slotCount` slots. A slot stands
// for a one-hot vector, and holds the index of the one weight that it selects. Each output has `stride`
// weights: first those for the floats, then those that slots select.

import { add, addTo, mul, mulAdd, splat, sumLanes } from "./vector";

const SQUARED: i32 = 0;
const LOGISTIC: i32 = 1;
/** The gradient is summed in floats for this many rows at a time, and then added to the totals in doubles. */
const ROWS_PER_FLUSH: i32 = 128;

export function scoreRows(
  dense: usize,
  slots: usize,
  rows: i32,
  width: i32,
  slotCount: i32,
  weights: usize,
  stride: i32,
  outputs: i32,
  scores: usize,
): void {
  const rowBytes = <usize>width * 4;
  for (let row = 0; row < rows; row++, dense += rowBytes, slots += slotCount * 4) {
    for (let output = 0, own = weights; output < outputs; output++, own += stride * 4, scores += 8) {
      let left = splat(0);
      let right = left;
      for (let at: usize = 0; at < rowBytes; at += 32) {
        left = mulAdd(v128.load(dense + at), v128.load(own + at), left);
        right = mulAdd(v128.load(dense + at, 16), v128.load(own + at, 16), right);
      }
      let score = <f64>sumLanes(add(left, right));
      for (let slot = 0; slot < slotCount; slot++) score += load<f32>(own + load<u32>(slots + slot * 4) * 4);
      store<f64>(scores, score);
    }
  }
}

/** Returns one row's log loss, and replaces its scores by the loss's derivatives times `weight`. */
export function softmaxLoss(scores: usize, outputs: i32, label: i32, weight: f64): f64 {
  let top = load<f64>(scores);
  for (let output = 1; output < outputs; output++) top = max(top, load<f64>(scores + output * 8));
  const shortfall = top - load<f64>(scores + label * 8);
  let sum = 0.0;
  for (let output = 0; output < outputs; output++) {
    const score = load<f64>(scores + output * 8);
    const odds = score === top ? 1 : Math.exp(score - top);
    store<f64>(scores + output * 8, odds);
    sum += odds;
  }
  const scale = weight / sum;
  for (let output = 0; output < outputs; output++) {
    store<f64>(scores + output * 8, load<f64>(scores + output * 8) * scale - weight * f64(output === label));
  }
  return shortfall + Math.log(sum);
}

/**
 * Returns the rows' weighted loss, and replaces each score by the loss's derivative. In classification, a
 * single output means two classes. The squared loss ignores errors of up to `tube`.
 */
export function differentiate(
  kind: i32,
  tube: f64,
  scores: usize,
  rows: i32,
  outputs: i32,
  targets: usize,
  rowWeights: usize,
): f64 {
  let total = 0.0;
  for (let row = 0; row < rows; row++, scores += outputs * 8) {
    const target = load<f64>(targets + row * 8);
    const weight = load<f64>(rowWeights + row * 8);
    if (weight === 0) {
      memory.fill(scores, 0, outputs * 8);
    } else if (kind === SQUARED) {
      const miss = load<f64>(scores) - target;
      const error = copysign(max(abs(miss) - tube, 0), miss);
      store<f64>(scores, weight * error);
      total += 0.5 * weight * error * error;
    } else if (kind === LOGISTIC && outputs > 1) {
      total += weight * softmaxLoss(scores, outputs, <i32>target, weight);
    } else if (kind === LOGISTIC) {
      const sign = 2 * target - 1;
      const margin = sign * load<f64>(scores);
      const odds = Math.exp(-abs(margin));
      store<f64>(scores, (-sign * weight * (margin > 0 ? odds : 1)) / (1 + odds));
      total += weight * (Math.log(1 + odds) + max(-margin, 0));
    } else {
      // The squared hinge, each class against the rest.
      for (let output = 0; output < outputs; output++) {
        const sign = <i32>target === (outputs === 1 ? 1 : output) ? 1.0 : -1.0;
        const gap = max(1 - sign * load<f64>(scores + output * 8), 0);
        store<f64>(scores + output * 8, -2 * sign * weight * gap);
        total += weight * gap * gap;
      }
    }
  }
  return total;
}

/**
 * Adds each row times its derivatives to `gradient`, which holds doubles. `partial` is scratch space of
 * `outputs × width` floats, and must be zero.
 */
export function addGradient(
  dense: usize,
  slots: usize,
  rows: i32,
  width: i32,
  slotCount: i32,
  derivatives: usize,
  stride: i32,
  outputs: i32,
  partial: usize,
  gradient: usize,
): void {
  const rowBytes = <usize>width * 4;
  for (let row = 1; row <= rows; row++, dense += rowBytes, slots += slotCount * 4) {
    for (let output = 0; output < outputs; output++, derivatives += 8) {
      const derivative = load<f64>(derivatives);
      // Skipping tiny derivatives saves work, and keeps slow subnormal floats out of the sums.
      if (abs(derivative) < 1e-20) continue;
      const factor = splat(<f32>derivative);
      const sums = partial + <usize>output * rowBytes;
      for (let at: usize = 0; at < rowBytes; at += 32) {
        addTo(sums + at, mul(factor, v128.load(dense + at)));
        addTo(sums + at + 16, mul(factor, v128.load(dense + at, 16)));
      }
      for (let slot = 0; slot < slotCount; slot++) {
        const at = gradient + (output * stride + load<i32>(slots + slot * 4)) * 8;
        store<f64>(at, load<f64>(at) + derivative);
      }
    }
    if (row % ROWS_PER_FLUSH !== 0 && row !== rows) continue;
    for (let output = 0, from = partial; output < outputs; output++) {
      for (
        let column = 0, at = gradient + output * stride * 8;
        column < width;
        column++, at += 8, from += 4
      ) {
        store<f64>(at, load<f64>(at) + load<f32>(from));
        store<f32>(from, 0);
      }
    }
  }
}
