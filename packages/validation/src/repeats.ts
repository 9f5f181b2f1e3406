import { countAmong } from "@foldfarm/core";
import { type Clue, sortedValues } from "./clues.ts";

/**
 * To count as new, the test rows must repeat training values less often than expected by this many standard
 * errors.
 */
const CLEAR_SHORTFALL = 4;
/** Shares below the first are rounded to 0, and shares above the second to 1. */
const [FEW, NEARLY_ALL] = [0.2, 0.9];

/** The share of the sorted values that occur more than once. */
export function shareRepeated(sorted: Float64Array): number {
  let count = 0;
  for (let at = 0; at < sorted.length; at++)
    count += +(sorted[at] === sorted[at - 1] || sorted[at] === sorted[at + 1]);
  return count / sorted.length;
}

/**
 * How new the test values are: 0 if they repeat training values as often as the training values repeat each
 * other, as in a random split, and 1 if every test value is new.
 */
export function shareOfNew({ train, test }: Pick<Clue, "train"> & Required<Pick<Clue, "test">>): number {
  const known = sortedValues(train);
  const expected = (shareRepeated(known) * known.length) / train.length;
  const found = countAmong(sortedValues(test), known);
  const observed = found / test.length;
  const variance = expected * Math.max(1 - expected, 0.05) * (1 / test.length + 2 / train.length);
  const share = 1 - observed / expected;
  if (!(expected - observed > CLEAR_SHORTFALL * Math.sqrt(variance)) || share < FEW) return 0;
  return share > NEARLY_ALL ? 1 : Math.round(20 * share) / 20;
}
