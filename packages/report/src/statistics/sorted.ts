import { ascendingOrder, gather, type RowIndices } from "@foldfarm/core";

/** The rows whose values are not NaN, by ascending value. */
export function presentOrder(values: Float64Array): RowIndices {
  const rows = new Uint32Array(values.length);
  let count = 0;
  for (let row = 0; row < values.length; row++) if (!Number.isNaN(values[row])) rows[count++] = row;
  return count === values.length
    ? ascendingOrder(values)
    : gather(rows, ascendingOrder(gather(values, rows.subarray(0, count))));
}

export function sortedPresent(values: Float64Array): Float64Array {
  return gather(values, presentOrder(values));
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
