import { InputError } from "./errors.ts";
import { createRng } from "./rng.ts";
import type { RowIndices } from "./table.ts";
import type { Target } from "./task.ts";

/** Two explicit, disjoint, ascending sets of rows. They need not cover the table. */
export interface Fold {
  readonly train: RowIndices;
  readonly valid: RowIndices;
}

/**
 * Deals the rows, sorted by target, in hands of `count`. Every fold gets its share of each class to within
 * one row, or of each range of a regression target, and fold sizes differ by one at most.
 */
export function stratifiedFolds(target: Target, count: number, seed: number): Fold[] {
  const { task, values } = target;
  const width = task.kind === "regression" ? task.outputs.length : 1;
  const rows = values.length / width;
  if (rows < count) {
    throw new InputError(
      `Cannot make ${count} folds from ${rows} training rows. Add rows or lower "folds.count".`,
    );
  }
  const rng = createRng(seed);
  const all = new Uint32Array(rows).map((_, row) => row);
  const order = rng.shuffle(all.slice()).sort((a, b) => values[a * width] - values[b * width]);
  const hand = Array.from({ length: count }, (_, fold) => fold);
  const foldOf = new Uint32Array(rows);
  order.forEach((row, place) => {
    // Classes keep one dealing order, so that a rare class spreads over as many folds as it can.
    if (task.kind === "regression" && place % count === 0) rng.shuffle(hand);
    foldOf[row] = hand[place % count];
  });
  return Array.from({ length: count }, (_, fold) => ({
    train: all.filter((row) => foldOf[row] !== fold),
    valid: all.filter((row) => foldOf[row] === fold),
  }));
}
