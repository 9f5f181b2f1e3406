/** The values that are not NaN, ascending. */
export function sortedPresent(values: Float64Array): Float64Array {
  const present = new Float64Array(values.length);
  let count = 0;
  for (let row = 0; row < values.length; row++)
    if (!Number.isNaN(values[row])) present[count++] = values[row];
  return present.subarray(0, count).sort();
}

/** Interpolated linearly, as NumPy's is by default. */
export function quantile(sorted: Float64Array, share: number): number {
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

/** How many of the values are at most `limit`. */
export function countUpTo(sorted: Float64Array, limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** For figures that are only drawn: most of a double's digits would be dead weight in the file. */
export function rounded(value: number, digits = 6): number {
  return Number(value.toPrecision(digits));
}

/** As JSON would have it. */
export function finiteOrNull(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}
