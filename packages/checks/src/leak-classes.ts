/**
 * Tests of whether one column gives away a row's class. Each tolerates a few "dirty" rows, with a wrong label
 * or cell.
 */
import { ascendingOrder } from "@foldfarm/core";
import { total } from "./statistics/association.ts";

/**
 * The largest share of rows that a leaking column may get wrong. If 2% of a table's rows are dirty, a sample
 * of a few hundred can easily have this many.
 */
export const MOST_DIRTY = 0.04;
/** If fewer rows than this are outside the commonest class, a column can match the target by chance. */
const LEAST_CLASS_ROWS = 10;
/** A leak may make at most this share of the errors that always guessing the commonest class makes. */
const MOST_OF_GUESSING = 0.34;
/** The share of a class's range, at each end, that counts as near its border with the next class. */
const BORDER_SHARE = 0.2;
/**
 * A legitimate column makes its errors where two classes meet, whereas dirty rows fall anywhere. So a leak's
 * extra errors near borders may be at most this share of the errors of guessing the commonest class.
 */
const MOST_AT_BORDERS = 0.02;

/** Each row's class, and the weight of a row of each class. */
export interface Labelled {
  readonly labels: ArrayLike<number>;
  readonly weights: Float64Array;
  /** The weight of each class's rows. These add up to 1. */
  readonly shares: Float64Array;
}

/**
 * The ways to weight the rows. Weighting all rows equally tolerates wrong labels. Weighting all classes
 * equally tolerates wrong cells when a class is rare. `scales` says how many of the table's rows each sampled
 * row of a class stands for.
 */
export function weighings(labels: ArrayLike<number>, scales: Float64Array): Labelled[] {
  const counts = new Float64Array(scales.length);
  for (let row = 0; row < labels.length; row++) counts[labels[row]]++;
  if (labels.length - counts.reduce((a, b) => Math.max(a, b)) < LEAST_CLASS_ROWS) return [];
  const options = [scales];
  if (counts.every((count) => count === 0 || count >= LEAST_CLASS_ROWS))
    options.push(counts.map((count) => 1 / (count || 1)));
  return options.map((option) => {
    const sum = total(option.map((weight, label) => weight * counts[label]));
    const weights = option.map((weight) => weight / sum);
    return { labels, weights, shares: weights.map((weight, label) => weight * counts[label]) };
  });
}

const guessingError = ({ shares }: Labelled): number => 1 - shares.reduce((a, b) => Math.max(a, b));
const allowedError = (rows: Labelled): number => Math.min(MOST_DIRTY, MOST_OF_GUESSING * guessingError(rows));

/** Whether each row's class can be read off from the other rows in its group. */
export function isClassLookup(groups: readonly (readonly number[])[], rows: Labelled): boolean {
  const { labels, weights } = rows;
  let error = 0;
  for (const group of groups) {
    const votes = new Map<number, number>();
    for (const row of group) votes.set(labels[row], (votes.get(labels[row]) ?? 0) + weights[labels[row]]);
    const [[winner, most], [, second] = [0, 0]] = [...votes].sort(([, a], [, b]) => b - a);
    // A row's own vote does not count. Otherwise any column of rare values would seem to predict every class.
    const winsWithoutOwnVote = most - weights[winner] > second + weights[winner] / 1e6;
    error += total([...votes.values()]) - (winsWithoutOwnVote ? most : 0);
  }
  return error <= allowedError(rows);
}

/**
 * The position in the sorted rows that best separates class `low`, before it, from class `high`, after it.
 */
function bestCut(
  values: Float64Array,
  order: Uint32Array,
  rows: Labelled,
  [low, high]: number[],
  from: number,
): number {
  let [cut, best, gain] = [from, 0, 0];
  for (let at = from; at < order.length; at++) {
    const label = rows.labels[order[at]];
    if (label === low) gain += rows.weights[label];
    else if (label === high) gain -= rows.weights[label];
    if (gain > best && values[order[at]] !== values[order[at + 1]]) [cut, best] = [at + 1, gain];
  }
  return cut;
}

/** Whether each class has a range of the values to itself. No value may be missing. */
export function hasClassRanges(values: Float64Array, rows: Labelled): boolean {
  const { labels, weights, shares } = rows;
  const order = ascendingOrder(values);
  const byMedian: number[] = [];
  const passed = new Float64Array(shares.length);
  for (const row of order) {
    const label = labels[row];
    const wasBefore = passed[label] < shares[label] / 2;
    passed[label] += weights[label];
    if (wasBefore && passed[label] >= shares[label] / 2) byMedian.push(label);
  }

  const allowed = allowedError(rows);
  let [start, error, atBorders] = [0, 0, 0];
  for (const [place, label] of byMedian.entries()) {
    const isLast = place === byMedian.length - 1;
    const end = isLast ? order.length : bestCut(values, order, rows, byMedian.slice(place, place + 2), start);
    const margin = BORDER_SHARE * (end - start);
    for (let at = start; at < end; at++) {
      const own = labels[order[at]];
      if (own === label) continue;
      error += weights[own];
      if ((place > 0 && at - start < margin) || (!isLast && end - at <= margin)) atBorders += weights[own];
    }
    if (error > allowed) return false;
    start = end;
  }
  // Dirty rows fall near the borders too, so only errors there beyond the rate elsewhere are counted.
  return atBorders - (error - atBorders) / 2 <= MOST_AT_BORDERS * guessingError(rows);
}
