import { classShares, outputCount, softmaxRows } from "@foldfarm/core";
import { type Combiner, PROBABILITY_FLOOR } from "../combiner.ts";
import { logarithms } from "../logarithm.ts";
import { type Pool, relativeWeights } from "../pool.ts";
import { dot, evenWeights, gram, mix, range, shiftColumns, solve, sum } from "../vectors.ts";
import { minimise } from "./newton.ts";
import { STACK_PENALTY } from "./ridge.ts";

/**
 * With more classes than this, offsets are not fitted: they would be most of the work, and each would rest on
 * few rows.
 */
const MOST_CLASSES_WITH_OFFSETS = 32;
const DRAWS_PER_PARAMETER = 24;
const FEWEST_DRAWS = 200;

/**
 * A softmax regression to fit. Its logits are a weighted sum of `features`, plus the fixed `shifts`, plus a
 * fitted offset for each of the first `offsets` classes.
 */
interface Problem {
  readonly features: readonly Float64Array[];
  readonly shifts: readonly number[];
  readonly offsets: number;
  readonly labels: Float64Array;
  readonly weights: Float64Array;
}

/**
 * Estimates the Hessian from (row, class) pairs, drawn in proportion to their uncertainty. Confident rows add
 * almost no curvature.
 */
function sampleHessian({ features, shifts, offsets, weights }: Problem, fitted: Float64Array): number[][] {
  const classes = shifts.length;
  let total = 0;
  for (let row = 0, at = 0; row < weights.length; row++) {
    for (const end = at + classes; at < end; at++) total += weights[row] * fitted[at] * (1 - fitted[at]);
  }
  const draws = Math.max(FEWEST_DRAWS, DRAWS_PER_PARAMETER * (features.length + offsets));
  const spacing = total / draws;
  const columns = range(features.length + offsets).map(() => new Float64Array(draws));
  const drawWeights = new Float64Array(draws);
  for (let row = 0, draw = 0, owed = spacing / 2; row < weights.length; row++) {
    const start = row * classes;
    for (let at = start; at < start + classes && draw < draws; at++) {
      owed += weights[row] * fitted[at] * (1 - fitted[at]);
      if (owed <= spacing) continue;
      const times = Math.floor(owed / spacing);
      owed -= times * spacing;
      drawWeights[draw] = (times * spacing) / (1 - fitted[at]);
      for (let index = 0; index < features.length; index++) {
        const feature = features[index];
        let mean = 0;
        for (let other = start; other < start + classes; other++) mean += fitted[other] * feature[other];
        columns[index][draw] = feature[at] - mean;
      }
      for (let label = 0; label < offsets; label++) {
        columns[features.length + label][draw] = +(start + label === at) - fitted[start + label];
      }
      draw++;
    }
  }
  return gram(columns, drawWeights);
}

/** Writes the weighted residuals and each true class's probability, and returns the residuals' sum by class. */
function subtractTruth(
  { shifts, labels, weights }: Problem,
  fitted: Float64Array,
  residuals: Float64Array,
  likelihoods: Float64Array,
): Float64Array {
  const sums = new Float64Array(shifts.length);
  for (let row = 0, at = 0; row < labels.length; row++) {
    const truth = labels[row] | 0;
    likelihoods[row] = fitted[at + truth];
    for (let label = 0; label < sums.length; label++, at++) {
      sums[label] += residuals[at] = weights[row] * (fitted[at] - +(label === truth));
    }
  }
  return sums;
}

/**
 * Returns the features' weights followed by the offsets. A penalty pulls the weights towards a plain mean and
 * the offsets towards 0.
 */
function fitSoftmax(problem: Problem): number[] {
  const { features, shifts, offsets, weights } = problem;
  const classes = shifts.length;
  const centre = [...evenWeights(features.length), ...range(offsets).fill(0)];
  const penalties = centre.map((_, at) => STACK_PENALTY * (at < features.length ? features.length : 1));
  const fitted = new Float64Array(features[0].length);
  const residuals = new Float64Array(fitted.length);
  const likelihoods = new Float64Array(weights.length);
  return minimise(centre, (point) => {
    const totalShifts = shifts.map((shift, label) => shift + (point.at(features.length + label) ?? 0));
    softmaxRows(shiftColumns(mix(features, point, fitted), totalShifts), classes);
    const classResiduals = subtractTruth(problem, fitted, residuals, likelihoods);
    const penalty = sum(point.map((value, at) => (penalties[at] * (value - centre[at]) ** 2) / 2));
    const loss = penalty - dot(logarithms(likelihoods, 1e-300, likelihoods), weights);
    const step = (): { move: number[]; promise: number } => {
      const downhill = [
        ...features.map((feature) => dot(feature, residuals)),
        ...classResiduals.subarray(0, offsets),
      ].map((slope, at) => -slope - penalties[at] * (point[at] - centre[at]));
      const hessian = sampleHessian(problem, fitted);
      penalties.forEach((penalty, at) => (hessian[at][at] += penalty));
      const move = solve(hessian, downhill);
      return { move, promise: sum(move.map((change, at) => change * downhill[at])) };
    };
    return { loss, step };
  });
}

/**
 * Fits a logistic regression on log-probabilities, with one weight for each member and one offset for each
 * class. A `balanced` fit gives each class the same total weight, but its output still assumes the rows' real
 * class shares.
 */
export function fitLogisticStack(pool: Pool, members: readonly number[], balanced: boolean): Combiner {
  const { target, outputs } = pool;
  const shares = classShares(target, outputCount(target.task));
  const logPrior = shares.map((share) => Math.log(Math.max(share, 0.5 / pool.rows)));
  const withoutPrior = logPrior.map((value) => -value);
  const rowWeights = relativeWeights(target);
  if (balanced) {
    // The weights sum to the effective number of rows, so that a tiny class's few rows do not count as much
    // evidence.
    const scale = 1 / sum(shares.map((share) => (share > 0 ? 1 / share : 0)));
    const present = shares.filter((share) => share > 0).length;
    for (let row = 0; row < pool.rows; row++)
      rowWeights[row] *= (present * scale) / shares[target.values[row] | 0];
  }
  const fitted = fitSoftmax({
    features: pool
      .members(members)
      .map((member) => shiftColumns(logarithms(member, PROBABILITY_FLOOR), withoutPrior)),
    shifts: balanced ? logPrior.map(() => 0) : logPrior,
    offsets: outputs <= MOST_CLASSES_WITH_OFFSETS ? outputs : 0,
    labels: target.values,
    weights: rowWeights,
  });
  const weights = fitted.slice(0, members.length);
  const offsets = logPrior.map(
    (value, label) => value * (1 - sum(weights)) + (fitted.at(members.length + label) ?? 0),
  );
  return { kind: "logistic", weights, offsets };
}

/**
 * The highest temperature. A positive, finite temperature never reverses or erases the order of the classes.
 */
const HOTTEST = 100;

/** The temperature that minimises the log loss of the pool's first member. */
export function fitTemperature(pool: Pool): number {
  const [scale] = fitSoftmax({
    features: [logarithms(pool.member(0), PROBABILITY_FLOOR)],
    shifts: range(pool.outputs).fill(0),
    offsets: 0,
    labels: pool.target.values,
    weights: relativeWeights(pool.target),
  });
  return 1 / Math.max(scale, 1 / HOTTEST);
}
