import { ascendingOrder, countUpTo, gather, InputError } from "@foldfarm/core";
import { formatCount } from "@foldfarm/core/format";

/** The out-of-fold rows that intervals and label sets are calibrated on. */
export interface CalibrationRows {
  /** How many rows of equal weight they amount to. */
  readonly rows: number;
  /** The same, or the number of their groups if that is smaller. */
  readonly independent: number;
  readonly weights?: Float64Array;
}

/** Keeps a product such as 0.9 × 10 from being rounded up to the next whole number. */
const ROUNDING = 1e-9;
/** The shares of the misses that an uneven interval may leave below it. */
const SHARES_BELOW = [0.5, 0.3, 0.7, 0.1, 0.9];
/** An uneven interval must be this much shorter than the even one. Chance alone makes one of them a little shorter. */
const LEAST_SAVING = 0.03;

export function checkLevel(level: number): void {
  if (typeof level === "number" && level > 0 && level < 1) return;
  throw new InputError(
    `The interval cannot be ${JSON.stringify(level)}. Give the share of rows to cover, between 0 and 1, such as 0.9.`,
  );
}

export function canCover({ rows }: CalibrationRows, level: number): boolean {
  return level * (rows + 1) - ROUNDING <= rows;
}

/**
 * The share of the calibration rows to cover, so that a new row is covered with probability `level`. A new row is
 * equally likely to fall in each of the n + 1 gaps between n scores, so a small table needs a larger share.
 */
function shareToCover(level: number, calibration: CalibrationRows): number {
  const { rows, independent } = calibration;
  const shareAmong = (count: number): number => Math.ceil(level * (count + 1) - ROUNDING) / count;
  if (canCover(calibration, level)) {
    // A few large groups would ask for every score, and then one wild row would decide every interval.
    return Math.max(shareAmong(rows), Math.min(shareAmong(independent), (1 + level) / 2));
  }
  throw new InputError(
    `An interval of ${level} needs at least ${formatCount(Math.ceil(level / (1 - level) - ROUNDING))} scored ` +
      `training rows, and this run has ${formatCount(rows)}. Ask for a lower level, or train on more rows.`,
  );
}

/** Returns the function that gives the smallest score with at least a given share of the weight at or below it. */
function weightedQuantiles(scores: Float64Array, weights?: Float64Array): (share: number) => number {
  const order = ascendingOrder(scores);
  const sorted = gather(scores, order);
  let total = 0;
  const running = Float64Array.from(order, (row) => (total += weights?.[row] ?? 1));
  return (share) => sorted[Math.min(countUpTo(running, (share - ROUNDING) * total), sorted.length - 1)];
}

/** The limit that a new row's score stays within, with probability `level`. */
export function upperLimit(scores: Float64Array, rows: CalibrationRows, level: number): number {
  return weightedQuantiles(scores, rows.weights)(shareToCover(level, rows));
}

/** The limits that a new row's signed score stays between. They are uneven where the errors are skewed. */
export function limitsAround(scores: Float64Array, rows: CalibrationRows, level: number): [number, number] {
  const reach = upperLimit(scores.map(Math.abs), rows, level);
  // An interval with two ends of its own gives up one more gap than an even one.
  const gap = 1 / rows.rows;
  const missed = 1 - shareToCover(level, rows) - gap;
  let best: [number, number] = [-reach, reach];
  let shortest = 2 * reach * (1 - LEAST_SAVING);
  const quantileAt = weightedQuantiles(scores, rows.weights);
  for (const below of missed > 0 ? SHARES_BELOW : []) {
    // The interval always holds the prediction, whose score is 0.
    const low = Math.min(quantileAt(below * missed + gap / 2), 0);
    const high = Math.max(quantileAt(1 - (1 - below) * missed), 0);
    if (high - low < shortest) [best, shortest] = [[low, high], high - low];
  }
  return best;
}
