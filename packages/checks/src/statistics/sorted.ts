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

/** Rounds a figure that is only drawn, since a double's full digits would only make the file larger. */
export function rounded(value: number, digits = 6): number {
  return Number(value.toPrecision(digits));
}

/** Replaces NaN and infinities with null, as JSON does. */
export function finiteOrNull(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}
