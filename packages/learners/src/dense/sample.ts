import { allRows, type Rng } from "@foldfarm/core";
import type { Dataset } from "../learner.ts";

export function shuffledRows(rows: number, rng: Rng): Uint32Array {
  return rng.shuffle(allRows(rows));
}

/** The rows that have a weight above zero, in a random order. */
export function shuffleWeighted({ features, weights }: Dataset, rng: Rng): Uint32Array {
  const order = shuffledRows(features.rows, rng);
  return weights ? order.filter((row) => weights[row] > 0) : order;
}
