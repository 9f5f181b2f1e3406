import { softmaxLoss } from "./linear";

/**
 * Writes to `deltas` the derivatives of a batch's mean loss with respect to its outputs, `values` + `bias`,
 * and adds them to `biasGradient`. The loss is squared error for one output, and log loss against smoothed
 * labels for several. `scores` is scratch space of `outputs` doubles.
 */
export function differentiateOutputs(
  values: usize,
  rows: i32,
  width: i32,
  outputs: i32,
  bias: usize,
  targets: usize,
  rowWeights: usize,
  smoothing: f64,
  scores: usize,
  deltas: usize,
  biasGradient: usize,
): void {
  memory.fill(deltas, 0, rows * width * 4);
  for (let row = 0; row < rows; row++, values += width * 4, deltas += width * 4) {
    const target = load<f64>(targets + row * 8);
    const weight = load<f64>(rowWeights + row * 8) / rows;
    for (let output = 0; output < outputs; output++) {
      store<f64>(scores + output * 8, <f64>load<f32>(values + output * 4) + load<f32>(bias + output * 4));
    }
    if (outputs === 1) store<f64>(scores, 2 * weight * (load<f64>(scores) - target));
    else softmaxLoss(scores, outputs, <i32>target, weight);
    for (let output = 0; output < outputs; output++) {
      let delta = load<f64>(scores + output * 8);
      if (outputs > 1) delta += weight * smoothing * (f64(output === <i32>target) - 1.0 / outputs);
      // Tiny derivatives are left at zero. Backpropagation would make them subnormal, which is slow.
      if (abs(delta) < 1e-14) continue;
      store<f32>(deltas + output * 4, <f32>delta);
      store<f32>(biasGradient + output * 4, load<f32>(biasGradient + output * 4) + <f32>delta);
    }
  }
}
