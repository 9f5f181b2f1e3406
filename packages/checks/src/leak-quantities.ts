/**
 * Measures how much of a numeric target one column explains, ignoring the few rows that it explains worst,
 * which may be dirty.
 */
import { ascendingOrder, gather, mean, quantile } from "@foldfarm/core";
import { MOST_DIRTY } from "./leak-classes.ts";
import { total } from "./statistics/association.ts";

/** Calls `visit` with the bounds of each run of equal values. */
function eachTie(sorted: Float64Array, visit: (start: number, end: number) => void): void {
  for (let start = 0, end = 1; start < sorted.length; start = end++) {
    while (end < sorted.length && sorted[end] === sorted[start]) end++;
    visit(start, end);
  }
}

/** A numeric target in the forms in which columns are compared with it. */
export interface Quantity {
  /**
   * The target as ranks, which reveal any monotone function of it, and as values, which reveal a noisy copy.
   */
  readonly forms: readonly Float64Array[];
  /** The share of rows that may be ignored as dirty. */
  readonly dirtyShare: number;
}

export function quantityOf(values: Float64Array): Quantity {
  const order = ascendingOrder(values);
  const sorted = gather(values, order);
  const ranks = new Float64Array(values.length);
  let commonest = 0;
  eachTie(sorted, (start, end) => {
    commonest = Math.max(commonest, end - start);
    for (let at = start; at < end; at++) ranks[order[at]] = (start + end) / 2;
  });
  // Values are clamped, or a few huge ones would make up all of the variance, and any column that measures
  // size would explain them.
  const [low, high] = [quantile(sorted, 0.05), quantile(sorted, 0.95)];
  return {
    forms: [ranks, values.map((value) => Math.min(Math.max(value, low), high))],
    // If most targets are equal, as with many zeros, the few other rows must not all be ignored as dirty.
    dirtyShare: Math.min(MOST_DIRTY, (1 - commonest / values.length) / 4),
  };
}

/** The indices of all but the largest errors, in ascending order of index. */
function cleanest(errors: Float64Array, dirtyShare: number): Uint32Array {
  return ascendingOrder(errors)
    .slice(0, Math.ceil(errors.length * (1 - dirtyShare)))
    .sort();
}

function explainedShare(targets: Float64Array, errors: Float64Array): number {
  const centre = mean(targets);
  const spread = total(targets.map((value) => (value - centre) ** 2));
  return spread > 0 ? 1 - total(errors) / spread : 0;
}

/**
 * The squared errors of predicting that the targets rise in the order of `sorted`. Rows with equal values get
 * the same prediction.
 */
function errorsIfRising(sorted: Float64Array, targets: Float64Array): Float64Array {
  const guesses = targets.toSorted();
  eachTie(sorted, (start, end) => guesses.fill(guesses[(start + end) >> 1], start, end));
  return guesses.map((guess, at) => (guess - targets[at]) ** 2);
}

/**
 * The share of the target that a rising or falling function of the column explains. `rows` are those that
 * have a value.
 */
export function explainedByOrder(
  values: Float64Array,
  rows: Uint32Array,
  { forms, dirtyShare }: Quantity,
): number {
  const order = gather(rows, ascendingOrder(gather(values, rows)));
  const half = order.length >> 1;
  const ranks = gather(forms[0], order);
  if (mean(ranks.subarray(0, half)) > mean(ranks.subarray(half))) order.reverse();
  const sorted = gather(values, order);
  const shares = forms.map((form) => {
    const all = gather(form, order);
    // Dirty rows shift the other rows' ranks, so the fit is repeated without them.
    const kept = cleanest(errorsIfRising(sorted, all), dirtyShare);
    const targets = gather(all, kept);
    return explainedShare(targets, errorsIfRising(gather(sorted, kept), targets));
  });
  return Math.max(...shares);
}

/** The share of the target that each group's median explains. */
export function explainedByGroups(
  groups: readonly (readonly number[])[],
  { forms, dirtyShare }: Quantity,
): number {
  const shares = forms.map((targets) => {
    const errors = new Float64Array(targets.length);
    const centre = mean(targets);
    for (const group of groups) {
      // A row that is alone in its group would predict itself, so it gets the overall mean.
      const guess =
        group.length > 1 ? quantile(Float64Array.from(group, (row) => targets[row]).sort(), 0.5) : centre;
      for (const row of group) errors[row] = (targets[row] - guess) ** 2;
    }
    const kept = cleanest(errors, dirtyShare);
    return explainedShare(gather(targets, kept), gather(errors, kept));
  });
  return Math.max(...shares);
}
