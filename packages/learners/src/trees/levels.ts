import { type CategoryColumn, dealInnerGroups, type Rng } from "@foldfarm/core";
import type { Dataset, Goal } from "../learner.ts";

// Arrays by level are indexed by code + 1, so that missing values come first.

/** A split names its right-hand bins in one 32-bit word. */
const CATEGORY_BINS = 32;
/** Statistics are kept for the commonest classes only, so that 100 classes do not make 100 columns of each. */
const MOST_STATISTICS = 8;
/** A level's mean starts from the overall mean, as if from this many rows. */
const PRIOR_ROWS = 5;
const INNER_FOLDS = 5;

export function countLevels({ codes, levels }: CategoryColumn): Int32Array {
  const counts = new Int32Array(levels.length + 1);
  for (let row = 0; row < codes.length; row++) counts[codes[row] + 1]++;
  return counts;
}

/**
 * The commonest levels get a bin each, and the rest share one. Bin 0 is for missing values and for levels with no
 * training rows. Where nothing is missing, the rare levels use it too: they are what an unseen level is like.
 */
export function binLevels(counts: Int32Array): { levelBins: Uint8Array; bins: number; isExact: boolean } {
  const seen: number[] = [];
  for (let level = 1; level < counts.length; level++) if (counts[level] > 0) seen.push(level);
  seen.sort((a, b) => counts[b] - counts[a]);
  const levelBins = new Uint8Array(counts.length);
  const rareBin = counts[0] > 0 ? CATEGORY_BINS - 1 : 0;
  seen.forEach((level, rank) => (levelBins[level] = rank + 1 < CATEGORY_BINS ? rank + 1 : rareBin));
  return { levelBins, bins: Math.min(seen.length + 1, CATEGORY_BINS), isExact: seen.length < CATEGORY_BINS };
}

/** A number that stands for a level: one value for each training row, and one for each level on new rows. */
export interface LevelStatistic {
  readonly byRow: Float32Array;
  readonly byLevel: Float32Array;
}

/** How many other training rows share the level. Missing values count as unseen. */
export function levelFrequency(codes: Int32Array, counts: Int32Array): LevelStatistic {
  const byLevel = Float32Array.from(counts).fill(0, 0, 1);
  return {
    byLevel,
    byRow: new Float32Array(codes.length).map((_, row) => Math.max(byLevel[codes[row] + 1] - 1, 0)),
  };
}

/** The quantities whose means describe a level, for each row: the centred target, or membership of a class. */
export function responsesOf({ target }: Dataset, goal: Goal): ((row: number) => number)[] {
  if (goal.kind === "regression") return [(row) => target[row] - target[0]];
  const sizes = new Int32Array(goal.classes);
  for (const label of target) sizes[label]++;
  const labels = [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a]);
  return labels
    .slice(0, goal.classes === 2 ? 1 : MOST_STATISTICS)
    .map((label) => (row) => (target[row] === label ? 1 : 0));
}

/** Deals the rows into folds at random. */
export function dealFolds(rows: number, rng: Rng, groups?: Uint32Array): Uint8Array {
  if (groups) return dealInnerGroups(groups, INNER_FOLDS, rng);
  return rng.shuffle(new Uint8Array(rows).map((_, row) => row % INNER_FOLDS));
}

/**
 * The mean response of each level. A training row sees only the rows of other folds, so its own target cannot
 * leak into its feature. New rows see them all. Missing values count as unseen.
 */
export function levelMean(
  { codes, levels }: CategoryColumn,
  response: (row: number) => number,
  weights: Float64Array | undefined,
  folds: Uint8Array,
): LevelStatistic {
  let prior = 0;
  for (let row = 0; row < codes.length; row++)
    prior += ((weights?.[row] ?? 1) * response(row)) / codes.length;
  const sums = new Float64Array((levels.length + 1) * INNER_FOLDS);
  const sizes = new Float64Array(sums.length);
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] < 0) continue;
    const at = (codes[row] + 1) * INNER_FOLDS + folds[row];
    const weight = weights?.[row] ?? 1;
    sums[at] += weight * (response(row) - prior);
    sizes[at] += weight;
  }

  function meanWithout(level: number, skipped: number): number {
    let sum = 0;
    let size = PRIOR_ROWS;
    for (let fold = 0; fold < INNER_FOLDS; fold++) {
      if (fold === skipped) continue;
      sum += sums[level * INNER_FOLDS + fold];
      size += sizes[level * INNER_FOLDS + fold];
    }
    return sum / size;
  }

  return {
    byRow: new Float32Array(codes.length).map((_, row) => meanWithout(codes[row] + 1, folds[row])),
    byLevel: new Float32Array(levels.length + 1).map((_, level) => meanWithout(level, -1)),
  };
}
