import { type Fold, gather, type RowIndices } from "@foldfarm/core";
import { rowsWhere } from "./pool.ts";
import { range } from "./vectors.ts";

/** Choosing a combiner inside each of n splits takes about n² / 2 fits. */
const MOST_SPLITS = 5;

export function intersect(a: RowIndices, b: RowIndices): RowIndices {
  const isEveryRow = b[b.length - 1] === b.length - 1 && a[a.length - 1] < b.length;
  if (isEveryRow) return a;
  const common = new Uint32Array(Math.min(a.length, b.length));
  let count = 0;
  for (let at = 0, other = 0; at < a.length && other < b.length; at++) {
    while (other < b.length && b[other] < a[at]) other++;
    if (b[other] === a[at]) common[count++] = a[at];
  }
  return common.subarray(0, count);
}

export function mark(sets: readonly RowIndices[], rows: number): Uint8Array {
  const isIn = new Uint8Array(rows);
  for (const set of sets) for (let at = 0; at < set.length; at++) isIn[set[at]] = 1;
  return isIn;
}

export function union(sets: readonly RowIndices[], rows: number): RowIndices {
  const isIn = mark(sets, rows);
  return rowsWhere(rows, (row) => isIn[row] === 1);
}

/** The places in `rows` of those that are also in `set`. */
export function placesWithin(rows: RowIndices, set: RowIndices, tableRows: number): RowIndices {
  const isIn = mark([set], tableRows);
  return rowsWhere(rows.length, (place) => isIn[rows[place]] === 1);
}

/**
 * Splits rows that the run's folds do not divide into two halves. Each half is scored by a fit on the other.
 */
export function halves(rows: RowIndices): Fold[] {
  const [even, odd] = [0, 1].map((side) => rows.filter((_, place) => place % 2 === side));
  return [
    { train: even, valid: odd },
    { train: odd, valid: even },
  ];
}

/**
 * Turns the run's folds into splits of the scored rows, in which no row is validated twice. A row belongs to
 * the first fold that validates it and has scored rows to fit on. If there are many folds, neighbours are
 * merged. A merged split fits only on rows that all of its folds train on, so it still respects groups and
 * time.
 */
export function crossFitSplits(folds: readonly Fold[], scored: RowIndices, rows: number): Fold[] {
  const isTaken = new Uint8Array(rows);
  const usable = folds.flatMap((fold) => {
    const train = intersect(fold.train, scored);
    const offered = intersect(fold.valid, scored);
    const valid = gather(
      offered,
      rowsWhere(offered.length, (at) => !isTaken[offered[at]]),
    );
    if (train.length === 0 || valid.length === 0) return [];
    for (let at = 0; at < valid.length; at++) isTaken[valid[at]] = 1;
    return [{ train, valid }];
  });
  if (usable.length === 0) return halves(scored);
  if (usable.length <= MOST_SPLITS) return usable;
  const merged = range(MOST_SPLITS).map((split) => {
    const group = usable.filter((_, at) => Math.floor((at * MOST_SPLITS) / usable.length) === split);
    const valids = group.map(({ valid }) => valid);
    return { train: group.map(({ train }) => train).reduce(intersect), valid: union(valids, rows) };
  });
  // Folds whose training rows do not overlap, such as a sliding window's, cannot merge.
  return merged.every(({ train }) => train.length > 0) ? merged : usable;
}
