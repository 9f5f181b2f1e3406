import { countUpTo } from "@foldfarm/core";
import { type Clue, sortedValues } from "./clues.ts";

/** The test rows must fall this many standard errors short of the training rows' rate of repeats. */
const CLEAR_SHORTFALL = 4;
/** Shares beyond these are rounded to none and to all. */
const [FEW, NEARLY_ALL] = [0.2, 0.9];

/** The share of the values that have an equal one beside them. */
export function shareRepeated(sorted: Float64Array): number {
  let count = 0;
  for (let at = 0; at < sorted.length; at++)
    count += +(sorted[at] === sorted[at - 1] || sorted[at] === sorted[at + 1]);
  return count / sorted.length;
}

/**
 * A random share of the same rows would repeat training values as often as those repeat each other. This gives the
 * part of those repeats that the test rows lack: 0 for a random share, and 1 where every test value is new.
 */
export function shareOfNew({ train, test }: Pick<Clue, "train"> & Required<Pick<Clue, "test">>): number {
  const known = sortedValues(train);
  const expected = (shareRepeated(known) * known.length) / train.length;
  let found = 0;
  for (let row = 0; row < test.length; row++)
    found += +(known[countUpTo(known, test[row]) - 1] === test[row]);
  const observed = found / test.length;
  const variance = expected * Math.max(1 - expected, 0.05) * (1 / test.length + 2 / train.length);
  const share = 1 - observed / expected;
  if (!(expected - observed > CLEAR_SHORTFALL * Math.sqrt(variance)) || share < FEW) return 0;
  return share > NEARLY_ALL ? 1 : Math.round(20 * share) / 20;
}
