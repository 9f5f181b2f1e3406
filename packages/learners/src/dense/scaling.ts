import { sortNumbers } from "@foldfarm/core";

/** How one numeric column becomes standard scores. Values are first clamped to `low`…`high`. */
export interface Scaling {
  readonly low: number;
  readonly high: number;
  readonly mean: number;
  /** 1 / the standard deviation, or 0 for a constant column. */
  readonly factor: number;
  /** Whether any training value was missing or out of bounds. */
  readonly irregular: boolean;
}

const MOST_SAMPLED = 16_384;
/**
 * A value is an outlier beyond this many times the distance from the median that covers 90% of the distinct
 * values. For a normal column, that is about 16 standard deviations.
 */
const FENCE = 10;

/** The values that are not missing, in ascending order. A long column is sampled at even intervals. */
export function sortedSample(values: Float32Array): Float32Array {
  const sample = new Float32Array(Math.min(values.length, MOST_SAMPLED));
  let count = 0;
  for (let i = 0; i < sample.length; i++) {
    const value = values[Math.floor((i * values.length) / sample.length)];
    if (!Number.isNaN(value)) sample[count++] = value;
  }
  return sortNumbers(sample.subarray(0, count));
}

/**
 * The bounds beyond which values are outliers. They are computed from the distinct values, so that neither a
 * frequent placeholder such as −9999 nor a large number of zeros can move them.
 */
export function findFences(sorted: Float32Array): [number, number] {
  const distinct = new Float32Array(sorted.length);
  let count = 0;
  for (let i = 0; i < sorted.length; i++)
    if (i === 0 || sorted[i] !== sorted[i - 1]) distinct[count++] = sorted[i];
  if (count < 2) return [-Infinity, Infinity];
  const median = distinct[(count - 1) >> 1];
  // The values farthest from the median are at the two ends.
  let [first, last] = [0, count - 1];
  while (last - first > 1 + Math.floor(0.9 * (count - 2))) {
    if (median - distinct[first] > distinct[last] - median) first++;
    else last--;
  }
  const reach = FENCE * Math.max(median - distinct[first], distinct[last] - median);
  return [median - reach, median + reach];
}

export function fitScaling(values: Float32Array): Scaling {
  const [lowFence, highFence] = findFences(sortedSample(values));
  let [least, most, below, above, inside, sum] = [Infinity, -Infinity, 0, 0, 0, 0];
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value < lowFence) below++;
    else if (value > highFence) above++;
    else if (!Number.isNaN(value)) {
      if (value < least) least = value;
      if (value > most) most = value;
      sum += value;
      inside++;
    }
  }
  if (inside === 0) return { low: 0, high: 0, mean: 0, factor: 0, irregular: false };
  // On a side that had outliers, values are clamped to the most extreme ordinary one. On a side that had
  // none, they are clamped only at the fence, which leaves room to extrapolate.
  const low = below > 0 || lowFence === -Infinity ? least : lowFence;
  const high = above > 0 || highFence === Infinity ? most : highFence;
  const present = inside + below + above;
  const mean = (sum + below * low + above * high) / present;
  let squares = below * (low - mean) ** 2 + above * (high - mean) ** 2;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value >= low && value <= high) squares += (value - mean) * (value - mean);
  }
  const factor = least < most ? 1 / Math.sqrt(squares / present) : 0;
  return { low, high, mean, factor, irregular: inside < values.length };
}
