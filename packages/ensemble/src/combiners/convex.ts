import { targetWidth } from "@foldfarm/core";
import { PROBABILITY_FLOOR } from "../combiner.ts";
import { logarithms } from "../logarithm.ts";
import { type Pool, relativeWeights } from "../pool.ts";
import { dot, gram, highestFirst, mix, range, sum } from "../vectors.ts";
import { minimise } from "./newton.ts";

/**
 * How many members with zero weight may join in one Newton step. Most never join, so the Hessian stays small.
 */
const NEWCOMERS = 4;

/**
 * The part of a member's predictions that the loss depends on: its probability of each row's true class, or
 * its regression errors.
 */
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

/**
 * Writes the loss's first and second derivatives. The loss is squared error divided by `variance`, or log
 * loss if `variance` is undefined.
 */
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

/**
 * Minimises a quadratic over non-negative weights that sum to 1. Each step moves weight between the two
 * members whose slopes differ most.
 */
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
  // Tiny weights are dropped, since they are not worth the cost of running the member.
  const kept = weights.map((weight) => (weight < 1e-4 ? 0 : weight));
  const total = sum(kept);
  return kept.map((weight) => weight / total);
}
