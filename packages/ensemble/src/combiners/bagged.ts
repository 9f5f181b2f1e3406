import { createRng } from "@foldfarm/core";
import type { Pool } from "../pool.ts";
import { range, sum } from "../vectors.ts";
import { fitConvexWeights } from "./convex.ts";

/** The members are dealt into two halves this many times. */
const DEALS = 4;
/** A member with less weight than this is not worth the cost of running it. */
const LEAST_WEIGHT = 0.01;

/**
 * The mean of convex weights that are fitted on random halves of the members. Among many similar members, convex
 * weights alone go to the luckiest. Here the others get their turn, while poor members still get nothing.
 */
export function fitBaggedWeights(pool: Pool, members: readonly number[], seed: number): number[] {
  const rng = createRng(seed);
  const totals = members.map(() => 0);
  for (let deal = 0; deal < DEALS; deal++) {
    const order = rng.shuffle(range(members.length));
    for (const side of [0, 1].slice(0, members.length)) {
      const half = order.filter((_, at) => at % 2 === side).sort((a, b) => a - b);
      const weights = fitConvexWeights(
        pool,
        half.map((at) => members[at]),
      );
      half.forEach((at, place) => (totals[at] += weights[place]));
    }
  }
  const kept = totals.map((total) => (total < LEAST_WEIGHT * sum(totals) ? 0 : total));
  return kept.map((total) => total / sum(kept));
}
