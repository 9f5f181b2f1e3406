import { measure, type Metric, power } from "@foldfarm/core";
import type { Pool } from "../pool.ts";
import { sum } from "../vectors.ts";

/** A member with 9% more error than the best gets half of its weight. */
const STEEPNESS = 8;
/** As a share of the best member's weight. A smaller weight is not worth the member's models. */
const LEAST_WEIGHT = 0.02;

/**
 * Weights that fall steeply with each member's own `loss`, and ignore how the members' errors relate. On a dated series,
 * the rows of a span share their errors, so a few spans say too little of those relations to fit weights by them.
 */
export function weighByError(pool: Pool, members: readonly number[], loss: Metric): number[] {
  const errors = pool.members(members).map((values) => measure(loss, { values }, pool.target));
  const least = Math.min(...errors);
  const weights = errors
    .map((error) => (error > least ? power(least / error, STEEPNESS) : 1))
    .map((weight) => (weight < LEAST_WEIGHT ? 0 : weight));
  return weights.map((weight) => weight / sum(weights));
}
