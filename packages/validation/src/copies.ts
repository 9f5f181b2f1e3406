import {
  allRows,
  ascendingOrder,
  createRng,
  gather,
  hashRows,
  leadingValues,
  type Target,
} from "@foldfarm/core";
import { type Clue, distinctCount, isWhole, sortedValues } from "./clues.ts";
import { shareRepeated } from "./repeats.ts";

/** Fewer copies than this share of the rows do not move a score. */
export const FEWEST_COPIES = 0.01;
/** With this many times the repeats that chance would give, no doubt is left. */
const FAR_BEYOND_CHANCE = 10;
const NEARLY_ALWAYS = 0.95;

/** Copies of a row often have numbers of their own, such as a record's or an order's. */
function numbersEachRow({ kind, train }: Clue): boolean {
  const areDistinct = (values: Clue["train"]): boolean =>
    distinctCount(sortedValues(values)) === values.length;
  return kind === "number" && isWhole(train) && areDistinct(train.subarray(0, 1000)) && areDistinct(train);
}

/** The columns in which two rows must agree to be copies. */
export function comparedColumns(clues: readonly Clue[]): Clue[] {
  const features = clues.filter(({ isFeature }) => isFeature);
  const compared = features.filter((clue) => !numbersEachRow(clue));
  return compared.length > features.length / 2 ? compared : features;
}

/** The share of the rows with an earlier copy whose target is that copy's too. */
function shareAgreeing(hashes: Float64Array, target: Target): number {
  const [order, values] = [ascendingOrder(hashes), leadingValues(target)];
  let [copies, agreeing] = [0, 0];
  for (let at = 1; at < order.length; at++) {
    if (hashes[order[at]] !== hashes[order[at - 1]]) continue;
    copies++;
    agreeing += +(values[order[at]] === values[order[at - 1]]);
  }
  return agreeing / copies;
}

/**
 * A table of a few coarse columns repeats itself by chance, and new rows will repeat it as often. Shuffling each
 * column on its own shows that rate. Related columns repeat somewhat more than that, so a modest excess counts only
 * if the copies also share their target.
 */
export function repeatsBeyondChance(columns: readonly Clue[], hashes: Float64Array, target: Target): boolean {
  const rows = hashes.length;
  const observed = shareRepeated(hashes.toSorted());
  if (observed < FEWEST_COPIES) return false;
  const [rng, order] = [createRng(0), allRows(rows)];
  const shuffled = columns.map(({ train }) => gather(train, rng.shuffle(order)));
  const chance = shareRepeated(hashRows(shuffled, rows).sort());
  if (observed - chance < Math.max(FEWEST_COPIES, 4 * Math.sqrt((2 * chance * (1 - chance)) / rows)))
    return false;
  return observed > FAR_BEYOND_CHANCE * chance || shareAgreeing(hashes, target) >= NEARLY_ALWAYS;
}
