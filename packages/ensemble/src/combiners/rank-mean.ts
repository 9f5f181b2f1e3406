import type { Combiner, RankMap } from "../combiner.ts";
import type { Pool } from "../pool.ts";
import { evenWeights } from "../vectors.ts";

const KNOTS = 128;
const SAMPLED_ROWS = 2048;

function mapRanks(member: Float64Array): RankMap {
  const rows = member.length / 2;
  const size = Math.min(rows, SAMPLED_ROWS);
  const sorted = new Float64Array(size).map((_, at) => member[2 * Math.floor((at * rows) / size) + 1]).sort();
  // The map runs from 0 to 1, so that values outside the training rows' range keep their order.
  const map = { probabilities: [0], ranks: [0] };
  for (let start = 0, end = 0, due = 0; start < size; start = end) {
    while (end < size && sorted[end] === sorted[start]) end++;
    if (end < size && end <= due) continue;
    due = start + size / KNOTS;
    if (sorted[start] <= 0 || sorted[start] >= 1) continue;
    map.probabilities.push(sorted[start]);
    map.ranks.push((start + end) / 2 / size);
  }
  return { probabilities: [...map.probabilities, 1], ranks: [...map.ranks, 1] };
}

/** Ranks come from stored quantiles, so a row's prediction does not depend on the rows predicted with it. */
export function fitRankMean(pool: Pool, members: readonly number[]): Combiner {
  return { kind: "ranks", weights: evenWeights(members.length), maps: pool.members(members).map(mapRanks) };
}
