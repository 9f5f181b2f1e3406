import { columnMeans } from "@foldfarm/core";
import type { Combiner } from "../combiner.ts";
import { type Pool, relativeWeights } from "../pool.ts";
import { evenWeights, gram, mix, shiftColumns, solve } from "../vectors.ts";

/**
 * Multiplied by the number of members, this is the L2 penalty on a stack's weights. It amounts to a prior
 * that their sum is 1 ± 0.25.
 */
export const STACK_PENALTY = 16;

/**
 * Fits a ridge regression that is pulled towards the plain mean, with one weight for each member and one
 * offset for each target.
 */
export function fitRidgeStack(pool: Pool, members: readonly number[]): Combiner {
  const { target } = pool;
  const centre = (values: Float64Array): Float64Array =>
    shiftColumns(
      values.slice(),
      columnMeans(values, target).map((mean) => -mean),
    );
  const inputs = pool.members(members);
  const even = evenWeights(members.length);
  const errorsOf = (weights: number[]): Float64Array =>
    mix([target.values, ...inputs], [1, ...weights.map((weight) => -weight)]);
  const products = gram([errorsOf(even), ...inputs].map(centre), relativeWeights(target, pool.outputs));
  const [squaredError, ...right] = products[0];
  const penalty = (STACK_PENALTY * members.length * squaredError) / target.values.length;
  const matrix = products
    .slice(1)
    .map((row, a) => row.slice(1).map((value, b) => value + (a === b ? penalty : 0)));
  const weights = solve(matrix, right).map((change, at) => even[at] + change);
  return { kind: "ridge", weights, offsets: columnMeans(errorsOf(weights), target) };
}
