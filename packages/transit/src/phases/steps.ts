import { deviation, maxIndex, mean, median, sum } from "d3-array";
import { timeOf } from "../series.ts";

/** Half of the smoothing window, as a share of the series. */
const SMOOTHING = 0.008;
const CLIP_SIGMAS = 5;
/** A step extends as far as its slope stays above this share of its steepest slope. */
const THRESHOLD = 0.3;

/** Ingress or egress. Times are shares of the series. */
export interface Step {
  readonly start: number;
  readonly end: number;
  readonly height: number;
}

function smooth(values: Float64Array, reach: number): Float64Array {
  return values.map((_, at) => mean(values.subarray(Math.max(0, at - reach), at + reach + 1))!);
}

function gradientOf(curve: Float64Array): Float64Array {
  const reach = Math.max(1, Math.round(SMOOTHING * curve.length));
  const smoothed = smooth(curve, reach);
  const last = curve.length - 1;
  const slopes = smoothed.map(
    (_, at) => (smoothed[Math.min(at + 1, last)] - smoothed[Math.max(at - 1, 0)]) / 2,
  );
  const [drift, limit] = [median(slopes)!, CLIP_SIGMAS * deviation(slopes)!];
  const clipped = slopes.map((slope, at) =>
    at < reach || at > last - reach ? 0 : Math.max(-limit, Math.min(limit, slope - drift)),
  );
  return smooth(clipped, reach);
}

function steepestRise(gradient: Float64Array): Step {
  const peak = maxIndex(gradient);
  const threshold = THRESHOLD * gradient[peak];
  let [first, last] = [peak, peak];
  while (gradient[first - 1] > threshold) first--;
  while (gradient[last + 1] > threshold) last++;
  return {
    start: timeOf(first - 0.5, gradient.length),
    end: timeOf(last + 0.5, gradient.length),
    height: sum(gradient.subarray(first, last + 1)),
  };
}

/**
 * Finds a curve's steepest fall and steepest rise. Each starts and ends where the gradient crosses a
 * threshold.
 */
export function findSteps(curve: Float64Array): { ingress: Step; egress: Step } {
  const gradient = gradientOf(curve);
  return { ingress: steepestRise(gradient.map((slope) => -slope)), egress: steepestRise(gradient) };
}
