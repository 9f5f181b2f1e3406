import { InputError } from "../errors.ts";
import { ascendingOrder } from "../metrics/order.ts";
import { createRng, type Rng } from "../rng.ts";
import { allRows, gather, type RowIndices } from "../table.ts";
import type { Target } from "../task.ts";
import { type Fold, foldsFrom, leadingValues } from "./fold.ts";

/** What folds are balanced on: a class or a regression value for each row of the table. */
export interface Balance {
  readonly values: Float64Array;
  readonly isContinuous: boolean;
}

export function balanceOf(target: Target, stratify = true): Balance {
  const values = leadingValues(target);
  return stratify
    ? { values, isContinuous: target.task.kind === "regression" }
    : { values: new Float64Array(values.length), isContinuous: false };
}

/**
 * Sorts the rows by target, and deals each run of `count` rows out to the folds. Every fold gets its share of
 * each class, or of each range of a regression target, to within one row. Fold sizes differ by one at most.
 */
export function dealRows(
  { values, isContinuous }: Balance,
  rows: RowIndices,
  count: number,
  rng: Rng,
): Fold[] {
  if (rows.length < count) {
    throw new InputError(
      `Cannot make ${count} folds from ${rows.length} training rows. Add rows or lower "folds.count".`,
    );
  }
  const shuffled = rng.shuffle(rows.slice());
  const order = gather(shuffled, ascendingOrder(gather(values, shuffled)));
  const hand = Array.from({ length: count }, (_, fold) => fold);
  const foldOf = new Int32Array(values.length);
  order.forEach((row, place) => {
    // For classes the order of the folds is never shuffled, so that a rare class reaches as many folds as it
    // can.
    if (isContinuous && place % count === 0) rng.shuffle(hand);
    foldOf[row] = hand[place % count];
  });
  return foldsFrom(foldOf, count, rows);
}

/** The default folds. */
export function stratifiedFolds(target: Target, count: number, seed: number): Fold[] {
  const balance = balanceOf(target);
  return dealRows(balance, allRows(balance.values.length), count, createRng(seed));
}
