import { allRows, dealInnerGroups, type Rng, type RowIndices } from "@foldfarm/core";

/** Deals the rows into `count` parts, each ascending. With groups, each group stays in one part. */
export function innerFolds(
  rows: number,
  groups: Uint32Array | undefined,
  count: number,
  rng: Rng,
): RowIndices[] {
  const folds = Array.from({ length: count }, (_, fold) => fold);
  const order = allRows(rows);
  if (groups) {
    const foldOf = dealInnerGroups(groups, count, rng);
    return folds.map((fold) => order.filter((row) => foldOf[row] === fold));
  }
  rng.shuffle(order);
  return folds.map((fold) =>
    order.subarray(Math.floor((fold * rows) / count), Math.floor(((fold + 1) * rows) / count)).sort(),
  );
}
