import { HEADS } from "./network.ts";

/** The share of a normal distribution that lies more than one sigma below its median. */
const TAIL = 0.1587;
const MOST_LOG_WIDTH = 10;

const widthOf = (head: number): number => Math.exp(Math.min(Math.max(head, -MOST_LOG_WIDTH), MOST_LOG_WIDTH));

/**
 * Returns each row's medians followed by its sigmas. A sigma is half the distance between the outer
 * quantiles.
 */
export function mediansAndSigmas(heads: Float32Array, outputs: number): Float64Array {
  return new Float64Array((heads.length / HEADS) * 2).map((_, at) => {
    const from = at + Math.floor(at / (2 * outputs)) * outputs;
    return at % (2 * outputs) < outputs
      ? heads[from]
      : (widthOf(heads[from]) + widthOf(heads[from + outputs])) / 2;
  });
}

/** The gradient of the three quantiles' mean pinball loss, with respect to the network's outputs. */
export function pinballGradient(
  heads: Float32Array,
  truth: Float64Array,
  weights: Float64Array,
): Float32Array {
  const outputs = truth.length / weights.length;
  const gradient = new Float32Array(heads.length);
  for (let row = 0, value = 0; row < weights.length; row++) {
    const share = weights[row] / truth.length;
    for (let at = row * HEADS * outputs, end = at + outputs; at < end; at++) {
      const error = truth[value++] - heads[at];
      const [below, above] = [widthOf(heads[at + outputs]), widthOf(heads[at + 2 * outputs])];
      const [low, high] = [Number(error < -below) - TAIL, Number(error < above) - (1 - TAIL)];
      gradient[at] = share * (low + Number(error < 0) - 0.5 + high);
      gradient[at + outputs] = -share * low * below;
      gradient[at + 2 * outputs] = share * high * above;
    }
  }
  return gradient;
}
