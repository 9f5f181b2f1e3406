import { createRng } from "../rng.ts";
import { allRows, gather, type RowIndices } from "../table.ts";
import { type Fold, keepRows } from "./fold.ts";
import { dealInnerGroups } from "./grouped.ts";

const MOST_INNER_FOLDS = 4;

/**
 * Makes the inner folds of `outer`. Between them they predict all of its rows, and none trains on its
 * validation rows. Each inner fold leaves out those rows and one more of the run's `folds`. The inner fold
 * that leaves out folds a and b is therefore the same whichever of the two is the outer fold, and is trained
 * only once.
 */
export function divideFold(outer: Fold, folds: readonly Fold[], rows: number, groups?: RowIndices): Fold[] {
  const [isTraining, isValidated] = [outer.train, outer.valid].map((set) => {
    const flags = new Uint8Array(rows);
    for (const row of set) flags[row] = 1;
    return flags;
  });
  const blockOf = new Int32Array(rows).fill(-1);
  let blocks = 0;
  for (const { valid } of folds) {
    // With repeated folds, the first repeat has already given every row a block, so later repeats add none.
    const fresh = keepRows(valid, (row) => isTraining[row] === 1 && blockOf[row] < 0);
    for (const row of fresh) blockOf[row] = blocks % MOST_INNER_FOLDS;
    if (fresh.length > 0) blocks++;
  }
  if (blocks < 2) {
    const units = groups ? gather(groups, outer.train) : outer.train;
    blocks = Math.min(MOST_INNER_FOLDS, new Set(units).size);
    dealInnerGroups(units, blocks, createRng(0)).forEach((block, at) => (blockOf[outer.train[at]] = block));
  }
  if (blocks < 2) return [outer];
  return Array.from({ length: Math.min(blocks, MOST_INNER_FOLDS) }, (_, block) => ({
    train: keepRows(outer.train, (row) => blockOf[row] !== block),
    valid: keepRows(allRows(rows), (row) => isValidated[row] === 1 || blockOf[row] === block),
  }));
}
