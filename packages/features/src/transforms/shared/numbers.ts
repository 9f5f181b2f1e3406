import type { Column } from "@foldfarm/core";

const LARGEST_FLOAT = 3.4028234e38;

export function valuesOf(column: Column): Float32Array {
  if (column.kind === "numeric") return column.values;
  throw new Error(`"${column.name}" is a category, and numbers were expected.`);
}

/** Clamps a value to the range of a 32-bit float, because learners accept NaN but not infinity. */
export function finite(value: number): number {
  return Math.max(-LARGEST_FLOAT, Math.min(LARGEST_FLOAT, value));
}

/**
 * The values that are not missing, in ascending order. With `most`, it reads only that many evenly spaced
 * rows.
 */
export function sortedPresent(values: Float32Array, most = values.length): Float32Array {
  const present = new Float32Array(Math.min(most, values.length));
  let count = 0;
  for (let at = 0; at < present.length; at++) {
    const value = values[Math.floor((at * values.length) / present.length)];
    if (!Number.isNaN(value)) present[count++] = value;
  }
  return present.subarray(0, count).sort();
}

/** The mean and the population standard deviation of the values that are not missing. */
export function moments(values: Float32Array): { mean: number; deviation: number } {
  let count = 0;
  let sum = 0;
  let squares = 0;
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row])) continue;
    count++;
    sum += values[row];
  }
  const mean = sum / count;
  for (let row = 0; row < values.length; row++) {
    if (!Number.isNaN(values[row])) squares += (values[row] - mean) ** 2;
  }
  return { mean, deviation: Math.sqrt(squares / count) };
}

export function clamped(values: Float32Array, low: number, high: number): Float32Array {
  const result = new Float32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    result[row] = values[row] < low ? low : values[row] > high ? high : values[row];
  }
  return result;
}
