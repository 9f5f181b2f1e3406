import { columnMeans, likeliestClasses } from "@foldfarm/core";
import { type Pool, relativeWeights } from "./pool.ts";
import { gram, shiftColumns } from "./vectors.ts";

/** Pearson correlations of the members' flattened predictions. A constant member correlates 0 with others. */
export function correlations(pool: Pool, members: readonly number[]): number[][] {
  const { outputs, target } = pool;
  // Targets in different units would correlate through their means alone, so each is centred on its own.
  const centred = pool.members(members).map((values) => {
    const means = target.task.kind === "regression" ? columnMeans(values, target) : [1 / outputs];
    return shiftColumns(
      values.slice(),
      means.map((mean) => -mean),
    );
  });
  const products = gram(centred, target.weights && relativeWeights(target, outputs));
  return products.map((row, a) =>
    row.map((product, b) =>
      a === b ? 1 : Math.max(Math.min(product / Math.sqrt(products[a][a] * products[b][b]) || 0, 1), -1),
    ),
  );
}

/** For each pair of members, the share of rows on which their likeliest classes differ. */
export function disagreements(pool: Pool, members: readonly number[]): number[][] {
  const labels = pool.members(members).map((values) => likeliestClasses(values, pool.outputs));
  const weights = relativeWeights(pool.target);
  const shares = members.map(() => members.map(() => 0));
  labels.forEach((ours, a) => {
    labels.slice(0, a).forEach((theirs, b) => {
      let differing = 0;
      for (let row = 0; row < ours.length; row++) if (ours[row] !== theirs[row]) differing += weights[row];
      shares[a][b] = shares[b][a] = differing / pool.rows;
    });
  });
  return shares;
}

/**
 * Goes through the members from the best, and drops each that correlates above `threshold` with one already
 * kept. Returns a map from each dropped member to that kept one.
 */
export function prune(pool: Pool, bestFirst: readonly number[], threshold: number): Map<number, number> {
  const matrix = correlations(pool, bestFirst);
  const kept: number[] = [];
  const prunedBy = new Map<number, number>();
  bestFirst.forEach((member, place) => {
    const twin = kept.find((other) => matrix[place][other] > threshold);
    if (twin === undefined) kept.push(place);
    else prunedBy.set(member, bestFirst[twin]);
  });
  return prunedBy;
}
