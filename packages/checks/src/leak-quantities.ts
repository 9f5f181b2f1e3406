/** How much of a numeric target one column explains, once the rows that it explains worst are set aside as dirty. */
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
  /** Ranks suit a monotone function of the target, and values suit a copy with noise added. */
  readonly forms: readonly Float64Array[];
  /** How many rows may be set aside. */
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
  // A few huge values would otherwise be all of the variance, and any measure of size explains those.
  const [low, high] = [quantile(sorted, 0.05), quantile(sorted, 0.95)];
  return {
    forms: [ranks, values.map((value) => Math.min(Math.max(value, low), high))],
    // Where most targets are equal, as zeros often are, the rest must not all be set aside.
    dirtyShare: Math.min(MOST_DIRTY, (1 - commonest / values.length) / 4),
  };
}

/** The places of all but the largest errors, in their own order. */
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

/** Squared errors of guessing that targets rise as `sorted` does. Rows with equal values get one guess. */
function errorsIfRising(sorted: Float64Array, targets: Float64Array): Float64Array {
  const guesses = targets.toSorted();
  eachTie(sorted, (start, end) => guesses.fill(guesses[(start + end) >> 1], start, end));
  return guesses.map((guess, at) => (guess - targets[at]) ** 2);
}

/** By a function that only rises or only falls. `rows` are those that have a value. */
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
    // Dirty rows push the others out of place, so the fit is made again without them.
    const kept = cleanest(errorsIfRising(sorted, all), dirtyShare);
    const targets = gather(all, kept);
    return explainedShare(targets, errorsIfRising(gather(sorted, kept), targets));
  });
  return Math.max(...shares);
}

/** By each group's median. */
export function explainedByGroups(
  groups: readonly (readonly number[])[],
  { forms, dirtyShare }: Quantity,
): number {
  const shares = forms.map((targets) => {
    const errors = new Float64Array(targets.length);
    const centre = mean(targets);
    for (const group of groups) {
      // A row that is alone in its group would explain itself.
      const guess =
        group.length > 1 ? quantile(Float64Array.from(group, (row) => targets[row]).sort(), 0.5) : centre;
      for (const row of group) errors[row] = (targets[row] - guess) ** 2;
    }
    const kept = cleanest(errors, dirtyShare);
    return explainedShare(gather(targets, kept), gather(errors, kept));
  });
  return Math.max(...shares);
}
