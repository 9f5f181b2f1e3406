/** How one numeric column becomes standard scores. Values outside `low`…`high` count as that bound. */
export interface Scaling {
  readonly low: number;
  readonly high: number;
  readonly mean: number;
  /** 1 over the deviation, or 0 for a column that never varied. */
  readonly factor: number;
  /** Whether any training value was missing or out of bounds. */
  readonly irregular: boolean;
}

const MOST_SAMPLED = 16_384;
/** In units of the distance from the median that covers nine distinct values in ten: 16 σ for a normal column. */
const FENCE = 10;

/** The values that are present, in order; of a long column, an even sample of them. */
export function sortedSample(values: Float32Array): Float32Array {
  const sample = new Float32Array(Math.min(values.length, MOST_SAMPLED));
  let count = 0;
  for (let i = 0; i < sample.length; i++) {
    const value = values[Math.floor((i * values.length) / sample.length)];
    if (!Number.isNaN(value)) sample[count++] = value;
  }
  return sample.subarray(0, count).sort();
}

/** Judged on distinct values, so that neither a common sentinel nor a mass of zeros moves the fences. */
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
  // A side that had outliers ends at its last ordinary value. One that had none leaves room to extrapolate.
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
