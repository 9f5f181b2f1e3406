import { type Combiner, logProbabilities, softmax } from "../combiner.ts";
import { classShares, type Pool, relativeWeights } from "../pool.ts";
import { dot, evenWeights, gram, mix, range, shiftColumns, solve, sum } from "../vectors.ts";
import { minimise } from "./newton.ts";
import { STACK_PENALTY } from "./ridge.ts";

/** Beyond this the offsets would be most of the work, and each would rest on few rows. */
const MOST_CLASSES_WITH_OFFSETS = 32;
const HESSIAN_DRAWS = 1500;

/** Logits are a weighted sum of the features, plus fixed shifts, plus the first `offsets` classes' own offsets. */
interface Problem {
  readonly features: readonly Float64Array[];
  readonly shifts: readonly number[];
  readonly offsets: number;
  readonly labels: Float64Array;
  readonly weights: Float64Array;
}

/** From (row, class) pairs drawn in proportion to their uncertainty: sure rows add almost no curvature. */
function sampleHessian({ features, shifts, offsets, weights }: Problem, fitted: Float64Array): number[][] {
  const classes = shifts.length;
  let total = 0;
  for (let row = 0, at = 0; row < weights.length; row++) {
    for (const end = at + classes; at < end; at++) total += weights[row] * fitted[at] * (1 - fitted[at]);
  }
  const spacing = total / HESSIAN_DRAWS;
  const columns = range(features.length + offsets).map(() => new Float64Array(HESSIAN_DRAWS));
  const drawWeights = new Float64Array(HESSIAN_DRAWS);
  for (let row = 0, draw = 0, owed = spacing / 2; row < weights.length; row++) {
    const start = row * classes;
    for (let at = start; at < start + classes && draw < HESSIAN_DRAWS; at++) {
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

/** The features' weights, pulled towards a plain mean, then the offsets, pulled towards 0. */
function fitSoftmax(problem: Problem): number[] {
  const { features, shifts, offsets, labels, weights } = problem;
  const classes = shifts.length;
  const centre = [...evenWeights(features.length), ...range(offsets).fill(0)];
  const penalties = centre.map((_, at) => STACK_PENALTY * (at < features.length ? features.length : 1));
  const fitted = new Float64Array(features[0].length);
  const residuals = new Float64Array(fitted.length);
  return minimise(centre, (point) => {
    const totalShifts = shifts.map((shift, label) => shift + (point.at(features.length + label) ?? 0));
    softmax(shiftColumns(mix(features, point, fitted), totalShifts), classes);
    let loss = sum(point.map((value, at) => (penalties[at] * (value - centre[at]) ** 2) / 2));
    const classResiduals = new Float64Array(classes);
    for (let row = 0, at = 0; row < labels.length; row++) {
      const truth = labels[row] | 0;
      loss -= weights[row] * Math.log(fitted[at + truth] + Number.MIN_VALUE);
      for (let label = 0; label < classes; label++, at++) {
        classResiduals[label] += residuals[at] = weights[row] * (fitted[at] - +(label === truth));
      }
    }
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
 * A logistic regression on log-probabilities, with one weight a member and one offset a class. A `balanced` fit
 * gives each class the same weight; its output is still on the rows' own prior.
 */
export function fitLogisticStack(pool: Pool, members: readonly number[], balanced: boolean): Combiner {
  const { target, outputs } = pool;
  const shares = classShares(target);
  const logPrior = shares.map((share) => Math.log(Math.max(share, 0.5 / pool.rows)));
  const withoutPrior = logPrior.map((value) => -value);
  const rowWeights = relativeWeights(target);
  if (balanced) {
    // Scaled to the effective number of rows, so that a tiny class's rows do not pass for many.
    const scale = 1 / sum(shares.map((share) => (share > 0 ? 1 / share : 0)));
    const present = shares.filter((share) => share > 0).length;
    target.values.forEach((label, row) => (rowWeights[row] *= (present * scale) / (shares[label] || 1)));
  }
  const fitted = fitSoftmax({
    features: pool.members(members).map((member) => shiftColumns(logProbabilities(member), withoutPrior)),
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

/** Kept positive and finite, so that scaling never reverses or erases the order of the classes. */
const HOTTEST = 100;

/** The temperature that minimises the log loss of the pool's first member. */
export function fitTemperature(pool: Pool): number {
  const [scale] = fitSoftmax({
    features: [logProbabilities(pool.member(0))],
    shifts: range(pool.outputs).fill(0),
    offsets: 0,
    labels: pool.target.values,
    weights: relativeWeights(pool.target),
  });
  return 1 / Math.max(scale, 1 / HOTTEST);
}
