import { columnMeans, meanErrors, outputCount, type Target } from "@foldfarm/core";
import { relativeWeights } from "./pool.ts";
import { dot, evenWeights, mix, multiply, sum } from "./vectors.ts";

/** The blend's sigma for an output is √(floor² + (scale × the members' sigma)²). */
export interface SigmaScale {
  readonly scales: readonly number[];
  readonly floors: readonly number[];
}

const STEPS = 40;
/** A member whose sigma explains a smaller share of the variance than this is not worth running. */
const LEAST_SHARE = 0.03;
/**
 * The smallest share of the variance that the constant term gets, so that a member's sigma of 0 cannot make
 * the loss infinite.
 */
const LEAST_FLOOR = 1e-3;
/** Stands in for the mean squared error of perfect predictions. */
const LEAST_VARIANCE = 1e-200;

const squares = (values: Float64Array): Float64Array => multiply(values, values);

/**
 * The root of the weighted sum of the members' variances. Undefined if no member with a weight has a sigma.
 */
export function blendSigmas(
  sigmas: readonly (Float64Array | undefined)[],
  weights: readonly number[],
): Float64Array | undefined {
  const used = sigmas.filter((_, at) => weights[at] > 0).filter((sigma) => sigma !== undefined);
  if (used.length === 0) return undefined;
  return mix(
    used.map(squares),
    weights.filter((weight) => weight > 0),
  ).map(Math.sqrt);
}

export function scaleSigma(
  { scales, floors }: SigmaScale,
  length: number,
  sigma?: Float64Array,
): Float64Array {
  const scaled = new Float64Array(length);
  for (let at = 0; at < length; at++) {
    const output = at % scales.length;
    scaled[at] = Math.sqrt((sigma ? scales[output] * sigma[at] : 0) ** 2 + floors[output] ** 2);
  }
  return scaled;
}

/** Divides each output by its mean, in place, so that outputs in any units count alike. */
function normalise(values: Float64Array, target: Target): { values: Float64Array; means: number[] } {
  const means = columnMeans(values, target).map((mean) => Math.max(mean, LEAST_VARIANCE));
  for (let at = 0; at < values.length; at++) values[at] /= means[at % means.length];
  return { values, means };
}

/**
 * Models each error's variance as a constant plus a weighted sum of `columns`. Returns the maximum-likelihood
 * shares: the constant's first, then each column's.
 */
function fitShares(errors: Float64Array, columns: readonly Float64Array[], target: Target): number[] {
  const weights = relativeWeights(target, outputCount(target.task));
  const parts = [new Float64Array(errors.length).fill(1), ...columns];
  const [variance, seen, expected] = [0, 1, 2].map(() => new Float64Array(errors.length));
  let shares = evenWeights(parts.length);
  for (let step = 0; step < STEPS; step++) {
    mix(parts, shares, variance);
    for (let at = 0; at < variance.length; at++) {
      expected[at] = weights[at] / variance[at];
      seen[at] = (expected[at] * errors[at]) / variance[at];
    }
    // Multiplying by the ratio of the gradient's negative and positive parts keeps every share positive.
    shares = shares.map((share, at) => (share * dot(parts[at], seen)) / dot(parts[at], expected) || 0);
    shares[0] = Math.max(shares[0], LEAST_FLOOR);
  }
  return shares;
}

const squaredErrors = (values: Float64Array, target: Target): Float64Array =>
  squares(mix([values, target.values], [1, -1]));

/**
 * Weights for the members' variances that sum to 1, or are all 0. They are fitted apart from the means' weights,
 * since the member with the best sigma may add nothing to the mean.
 */
export function fitSigmaWeights(
  values: Float64Array,
  sigmas: readonly Float64Array[],
  target: Target,
): number[] {
  const errors = normalise(squaredErrors(values, target), target);
  const columns = sigmas.map((sigma) => normalise(squares(sigma), target));
  const [, ...shares] = fitShares(
    errors.values,
    columns.map((column) => column.values),
    target,
  );
  const weights = columns.map(({ means }, member) => {
    const logRatios = means.map((mean, output) => Math.log(errors.means[output] / mean));
    return shares[member] < LEAST_SHARE ? 0 : shares[member] * Math.exp(sum(logRatios) / means.length);
  });
  const total = sum(weights) || 1;
  return weights.map((weight) => weight / total);
}

/**
 * Fits the scales and floors by maximum likelihood. If there is no sigma to scale, each floor is that
 * output's best constant sigma.
 */
export function fitSigmaScale(
  values: Float64Array,
  sigma: Float64Array | undefined,
  target: Target,
): SigmaScale {
  if (!sigma) {
    const floors = meanErrors(values, target, "squared").map((mean) =>
      Math.sqrt(Math.max(mean, LEAST_VARIANCE)),
    );
    return { scales: floors.map(() => 0), floors };
  }
  const errors = normalise(squaredErrors(values, target), target);
  const variances = normalise(squares(sigma), target);
  const [floor, share] = fitShares(errors.values, [variances.values], target);
  const ratios = errors.values.map((error, at) => error / (floor + share * variances.values[at]));
  const levels = columnMeans(ratios, target).map((ratio, output) =>
    Math.max(ratio * errors.means[output], LEAST_VARIANCE),
  );
  return {
    scales: levels.map((level, output) => Math.sqrt((level * share) / variances.means[output])),
    floors: levels.map((level) => Math.sqrt(level * floor)),
  };
}

/** The weighted share of values that lie within one and two sigmas of their prediction. */
export function intervalCoverage(
  values: Float64Array,
  sigma: Float64Array,
  target: Target,
): { oneSigma: number; twoSigma: number } {
  const [oneSigma, twoSigma] = [1, 2].map((width) => {
    const inside = values.map((value, at) => +(Math.abs(value - target.values[at]) <= width * sigma[at]));
    const shares = columnMeans(inside, target);
    return sum(shares) / shares.length;
  });
  return { oneSigma, twoSigma };
}
