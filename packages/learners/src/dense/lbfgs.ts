import { dot } from "@foldfarm/core";

export interface Problem {
  /** Returns the objective at `point`, and writes its gradient. */
  evaluate(point: Float64Array, gradient: Float64Array): number;
  /** Multiplies `vector`, in place, by a guess at the inverse Hessian. */
  precondition(vector: Float64Array): void;
}

interface Step {
  readonly move: Float64Array;
  readonly change: Float64Array;
  readonly curvature: number;
}

const MOST_REMEMBERED = 20;
/** The most memory for the history. A problem with many coefficients keeps fewer steps to stay within it. */
const HISTORY_BYTES = 2 ** 27;
const SUFFICIENT_DECREASE = 1e-4;
const MOST_BACKTRACKS = 20;

function addScaled(sum: Float64Array, factor: number, term: Float64Array): Float64Array {
  for (let i = 0; i < sum.length; i++) sum[i] += factor * term[i];
  return sum;
}

/** The two-loop recursion: the gradient times the inverse Hessian that the history implies. */
function newtonStep(problem: Problem, gradient: Float64Array, history: readonly Step[]): Float64Array {
  const step = gradient.slice();
  const shares = new Float64Array(history.length);
  for (let i = history.length - 1; i >= 0; i--) {
    shares[i] = dot(history[i].move, step) / history[i].curvature;
    addScaled(step, -shares[i], history[i].change);
  }
  problem.precondition(step);
  const last = history.at(-1);
  if (last) {
    const change = last.change.slice();
    problem.precondition(change);
    addScaled(step, last.curvature / dot(change, last.change) - 1, step);
  }
  history.forEach(({ move, change, curvature }, i) =>
    addScaled(step, shares[i] - dot(change, step) / curvature, move),
  );
  return step;
}

/**
 * Moves `point` to the minimum of a convex problem by preconditioned L-BFGS. Stops once a whole step is expected
 * to gain less than `tolerance` of the objective, or after `iterations`.
 */
export function minimise(problem: Problem, point: Float64Array, iterations: number, tolerance: number): void {
  const remembered = Math.max(
    3,
    Math.min(MOST_REMEMBERED, Math.floor(HISTORY_BYTES / (2 * point.byteLength))),
  );
  const history: Step[] = [];
  let gradient = new Float64Array(point.length);
  let value = problem.evaluate(point, gradient);
  for (let iteration = 0; iteration < iterations; iteration++) {
    const step = newtonStep(problem, gradient, history);
    const slope = dot(step, gradient);
    if (slope <= tolerance * value) return;
    const nextGradient = new Float64Array(point.length);
    for (let length = 1, tries = 0; ; tries++) {
      // Give up: any further gain is smaller than the rounding error of the objective.
      if (tries === MOST_BACKTRACKS) return;
      const next = addScaled(point.slice(), -length, step);
      const nextValue = problem.evaluate(next, nextGradient);
      if (nextValue <= value - SUFFICIENT_DECREASE * length * slope) {
        const move = addScaled(next.slice(), -1, point);
        const change = addScaled(nextGradient.slice(), -1, gradient);
        const curvature = dot(move, change);
        if (curvature > 0 && history.push({ move, change, curvature }) > remembered) history.shift();
        point.set(next);
        [value, gradient] = [nextValue, nextGradient];
        break;
      }
      const parabolaLow = (slope * length) / (2 * (nextValue - value + slope * length));
      length *= Math.min(0.5, Math.max(0.1, parabolaLow || 0));
    }
  }
}
