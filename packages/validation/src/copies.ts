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

/** If copies are a smaller share of the rows than this, they do not affect the score. */
export const FEWEST_COPIES = 0.01;
/** Rows that repeat this many times more often than chance would give are certainly copies. */
const FAR_BEYOND_CHANCE = 10;
const NEARLY_ALWAYS = 0.95;

/**
 * Whether a column gives each row its own whole number, like a record or order number. Copies often differ
 * only in such a column.
 */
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

/** Among the rows that copy an earlier row, the share whose target is also the same. */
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
 * Whether rows repeat more often than by chance. A table of a few coarse columns repeats rows by chance, and
 * new rows will do so just as often. Shuffling each column separately measures that rate. Correlated columns
 * repeat somewhat more, so a modest excess counts only if the copies also have the same target.
 */
export function repeatsBeyondChance(columns: readonly Clue[], hashes: Float64Array, target: Target): boolean {
  const rows = hashes.length;
  const observed = shareRepeated(sortedValues(hashes));
  if (observed < FEWEST_COPIES) return false;
  const [rng, order] = [createRng(0), allRows(rows)];
  const shuffled = columns.map(({ train }) => gather(train, rng.shuffle(order)));
  const chance = shareRepeated(sortedValues(hashRows(shuffled, rows)));
  if (observed - chance < Math.max(FEWEST_COPIES, 4 * Math.sqrt((2 * chance * (1 - chance)) / rows)))
    return false;
  return observed > FAR_BEYOND_CHANCE * chance || shareAgreeing(hashes, target) >= NEARLY_ALWAYS;
}
