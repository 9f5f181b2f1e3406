import { softmaxRows } from "@foldfarm/core";
import { logarithms } from "./logarithm.ts";
import { mix, shiftColumns } from "./vectors.ts";

/** A rising, piecewise linear map from one member's probability to its rank among the training rows. */
export interface RankMap {
  readonly probabilities: readonly number[];
  readonly ranks: readonly number[];
}

/**
 * How the members' predictions are combined. `weights` and `maps` are in the members' order, and `offsets`
 * has one entry for each output.
 */
export type Combiner =
  /** A weighted mean. */
  | { readonly kind: "weights"; readonly weights: readonly number[] }
  /** The mean rank, turned back into a probability by the first member's map. */
  | { readonly kind: "ranks"; readonly weights: readonly number[]; readonly maps: readonly RankMap[] }
  /** `ridge` is a weighted sum plus offsets; `logistic` is the softmax of that over log-probabilities. */
  | {
      readonly kind: "ridge" | "logistic";
      readonly weights: readonly number[];
      readonly offsets: readonly number[];
    };

/**
 * Added to probabilities before taking logarithms. Forests and neighbours predict exact zeros, and one zero
 * would rule a class out whatever the other members say.
 */
export const PROBABILITY_FLOOR = 1e-6;

function interpolate(value: number, from: readonly number[], to: readonly number[]): number {
  let low = 0;
  for (let size = from.length - 1; size > 1;) {
    const half = size >> 1;
    low += half * +(from[low + half] <= value);
    size -= half;
  }
  return to[low] + ((to[low + 1] - to[low]) * (value - from[low])) / (from[low + 1] - from[low]);
}

function meanRanks(
  members: readonly Float64Array[],
  weights: readonly number[],
  maps: readonly RankMap[],
): Float64Array {
  const values = new Float64Array(members[0].length);
  members.forEach((member, index) => {
    const { probabilities, ranks } = maps[index];
    for (let at = 1; at < values.length; at += 2) {
      values[at] += weights[index] * interpolate(member[at], probabilities, ranks);
    }
  });
  for (let at = 1; at < values.length; at += 2) {
    values[at] = Math.min(interpolate(values[at], maps[0].ranks, maps[0].probabilities), 1);
    values[at - 1] = 1 - values[at];
  }
  return values;
}

/** Small enough to stay in the processor's cache. */
const BLOCK_VALUES = 4096;

function mixLogarithms(members: readonly Float64Array[], weights: readonly number[]): Float64Array {
  const sums = new Float64Array(members[0].length);
  const blocks = members.map(() => new Float64Array(Math.min(BLOCK_VALUES, sums.length)));
  for (let start = 0; start < sums.length; start += BLOCK_VALUES) {
    const end = start + BLOCK_VALUES;
    members.forEach((member, at) => logarithms(member.subarray(start, end), PROBABILITY_FLOOR, blocks[at]));
    mix(blocks, weights, sums.subarray(start, end));
  }
  return sums;
}

/**
 * Applies a combiner. Each row of the result depends only on the same row of the inputs, down to the last
 * bit.
 */
export function combine(combiner: Combiner, members: readonly Float64Array[]): Float64Array {
  switch (combiner.kind) {
    case "weights":
      return mix(members, combiner.weights);
    case "ranks":
      return meanRanks(members, combiner.weights, combiner.maps);
    case "ridge":
      return shiftColumns(mix(members, combiner.weights), combiner.offsets);
    case "logistic":
      return softmaxRows(
        shiftColumns(mixLogarithms(members, combiner.weights), combiner.offsets),
        combiner.offsets.length,
      );
  }
}
