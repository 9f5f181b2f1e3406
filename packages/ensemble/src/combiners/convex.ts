import { targetWidth } from "@foldfarm/core";
import { PROBABILITY_FLOOR } from "../combiner.ts";
import { logarithms } from "../logarithm.ts";
import { type Pool, relativeWeights } from "../pool.ts";
import { dot, gram, highestFirst, mix, range, sum } from "../vectors.ts";
import { minimise } from "./newton.ts";

/** How many unused members may join in one step. Most never do, so the Hessian stays small. */
const NEWCOMERS = 4;

/** What the smooth loss reads of a member: its probability of the true class, or its errors. */
function lossColumn(pool: Pool, member: number): Float64Array {
  const { task, values: truth } = pool.target;
  const values = pool.member(member);
  const column = new Float64Array(truth.length);
  if (task.kind === "regression") {
    for (let at = 0; at < column.length; at++) column[at] = values[at] - truth[at];
  } else {
    for (let row = 0; row < column.length; row++) {
      column[row] = values[row * pool.outputs + (truth[row] | 0)] + PROBABILITY_FLOOR;
    }
  }
  return column;
}

/** Of squared error over `variance`, or without one, of log loss. */
function differentiate(
  blended: Float64Array,
  weights: Float64Array,
  variance: number | undefined,
  slope: Float64Array,
  curvature: Float64Array,
): void {
  const sign = variance === undefined ? -1 : 1;
  for (let at = 0; at < blended.length; at++) {
    curvature[at] = weights[at] / (variance ?? blended[at] * blended[at]);
    slope[at] = sign * blended[at] * curvature[at];
  }
}

/** Minimises a quadratic over the simplex by trading weight between the two members that differ most in slope. */
function tradeWeights(weights: number[], slopes: number[], hessian: number[][]): number[] {
  for (let trades = 0; trades < 200 * weights.length; trades++) {
    let [giver, taker] = [-1, 0];
    for (let at = 0; at < weights.length; at++) {
      if (slopes[at] < slopes[taker]) taker = at;
      if (weights[at] > 0 && (giver < 0 || slopes[at] > slopes[giver])) giver = at;
    }
    const gap = slopes[giver] - slopes[taker];
    if (!(gap > 1e-3)) break;
    const curvature = hessian[giver][giver] + hessian[taker][taker] - 2 * hessian[giver][taker];
    const amount = Math.min(weights[giver], gap / Math.max(curvature, 0));
    weights[giver] -= amount;
    weights[taker] += amount;
    for (let at = 0; at < weights.length; at++)
      slopes[at] += amount * (hessian[taker][at] - hessian[giver][at]);
  }
  return weights;
}

/** Non-negative weights that sum to 1 and minimise log loss or squared error. `members` are best first. */
export function fitConvexWeights(pool: Pool, members: readonly number[]): number[] {
  const isRegression = pool.target.task.kind === "regression";
  const columns = members.map((member) => lossColumn(pool, member));
  const rowWeights = relativeWeights(pool.target, targetWidth(pool.target.task));
  const [blended, slope, curvature] = range(3).map(() => new Float64Array(rowWeights.length));
  const variance = isRegression ? gram([columns[0]], rowWeights)[0][0] / rowWeights.length || 1 : undefined;
  const starters = Math.min(members.length, NEWCOMERS);
  const start = members.map((_, at) => (at < starters ? 1 / starters : 0));
  const weights = minimise(start, (point) => {
    mix(columns, point, blended);
    differentiate(blended, rowWeights, variance, slope, curvature);
    const loss = isRegression ? dot(slope, blended) / 2 : -dot(logarithms(blended, 0, blended), rowWeights);
    const step = (): { move: number[]; promise: number } => {
      const slopes = columns.map((column) => dot(column, slope));
      const level = sum(slopes.map((value, at) => value * point[at]));
      const all = range(members.length);
      const helpful = all.filter((at) => point[at] === 0 && slopes[at] < level);
      const active = [
        ...all.filter((at) => point[at] > 0),
        ...highestFirst(helpful, (at) => -slopes[at]).slice(0, NEWCOMERS),
      ];
      const pick = <Item>(items: Item[]): Item[] => active.map((at) => items[at]);
      const traded = tradeWeights(pick(point), pick(slopes), gram(pick(columns), curvature));
      const move = all.map(() => 0);
      active.forEach((at, place) => (move[at] = traded[place] - point[at]));
      return { move, promise: -sum(move.map((change, at) => change * slopes[at])) };
    };
    return { loss, step };
  });
  // A sliver of weight is not worth running a member for.
  const kept = weights.map((weight) => (weight < 1e-4 ? 0 : weight));
  const total = sum(kept);
  return kept.map((weight) => weight / total);
}
