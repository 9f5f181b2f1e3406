import { type CategoryColumn, dealInnerGroups, type Rng } from "@foldfarm/core";
import type { Dataset, Goal } from "../learner.ts";

// Arrays by level are indexed by code + 1, so that missing values come first.

/**
 * A category has at most this many bins, because a split stores its right-hand bins as the bits of one word.
 */
const CATEGORY_BINS = 32;
/**
 * Only this many of the commonest classes get a statistic. Otherwise 100 classes would add 100 inputs for
 * every category.
 */
const MOST_STATISTICS = 8;
/** A level's mean is smoothed as if the level had this many more rows at the overall mean. */
const PRIOR_ROWS = 5;
const INNER_FOLDS = 5;

export function countLevels({ codes, levels }: CategoryColumn): Int32Array {
  const counts = new Int32Array(levels.length + 1);
  for (let row = 0; row < codes.length; row++) counts[codes[row] + 1]++;
  return counts;
}

/**
 * Gives the commonest levels a bin each, and the rest one shared bin. Bin 0 is for missing values and for
 * levels with no training rows. If no value is missing, the rare levels also go in bin 0, because they are
 * the best guide to what an unseen level is like.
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

/**
 * A category encoded as a number. `byRow` has the training rows' values, and `byLevel` those for new rows.
 */
export interface LevelStatistic {
  readonly byRow: Float32Array;
  readonly byLevel: Float32Array;
}

/** Counts the other training rows that have the same level. A missing value is treated as an unseen level. */
export function levelFrequency(codes: Int32Array, counts: Int32Array): LevelStatistic {
  const byLevel = Float32Array.from(counts).fill(0, 0, 1);
  const byRow = new Float32Array(codes.length);
  for (let row = 0; row < codes.length; row++) byRow[row] = Math.max(byLevel[codes[row] + 1] - 1, 0);
  return { byLevel, byRow };
}

/**
 * The per-row values to average for each level: the target minus its first value in regression, and otherwise
 * an indicator for each of the commonest classes.
 */
export function responsesOf({ target }: Dataset, goal: Goal): ((row: number) => number)[] {
  if (goal.kind === "regression") return [(row) => target[row] - target[0]];
  const sizes = new Int32Array(goal.classes);
  for (let row = 0; row < target.length; row++) sizes[target[row] | 0]++;
  const labels = [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a]);
  return labels
    .slice(0, goal.classes === 2 ? 1 : MOST_STATISTICS)
    .map((label) => (row) => +(target[row] === label));
}

/** Deals the rows into folds at random. */
export function dealFolds(rows: number, rng: Rng, groups?: Uint32Array): Uint8Array {
  if (groups) return dealInnerGroups(groups, INNER_FOLDS, rng);
  const folds = new Uint8Array(rows);
  for (let row = 0; row < rows; row++) folds[row] = row % INNER_FOLDS;
  return rng.shuffle(folds);
}

/**
 * The smoothed mean response of each level. A training row gets the mean over the other inner folds, so its
 * own target cannot leak into its feature. A new row gets the mean over all folds. A missing value is treated
 * as an unseen level.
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

  const means = new Float32Array(sums.length).map((_, at) =>
    meanWithout(Math.floor(at / INNER_FOLDS), at % INNER_FOLDS),
  );
  const byRow = new Float32Array(codes.length);
  for (let row = 0; row < codes.length; row++)
    byRow[row] = means[(codes[row] + 1) * INNER_FOLDS + folds[row]];
  return {
    byRow,
    byLevel: new Float32Array(levels.length + 1).map((_, level) => meanWithout(level, -1)),
  };
}
