import { type Places, RANGES, STEPS } from "./places.ts";

/** One term of the covariance between two rows, with its own metric. */
export interface Term {
  /** Whether its distance is Euclidean. If not, it is the sum of the gaps along each axis. */
  readonly isRound: boolean;
  readonly variance: number;
  readonly smoothness: number;
  /** For each axis, the coordinates of its `RANGES + 1` edges. */
  readonly edges: Float32Array;
  /** A square matrix. Row `a` holds the share of axis `a` that is added to each axis. */
  readonly mixing?: Float32Array;
  /** What each category adds to the distance between two rows that differ in it. */
  readonly penalties: Float32Array;
}

export interface Covariance {
  readonly terms: readonly Term[];
  /** The variance of a level that all rows share. */
  readonly level: number;
  /** The variance of the noise in a row of weight 1. */
  readonly noise: number;
}

/** The rows' coordinates along each axis of a term, before any mixing. They are column-major. */
export function coordinatesOf({ edges }: Term, { rows, numbers }: Places): Float32Array {
  const result = new Float32Array(numbers.length);
  for (let start = 0, first = 0; start < numbers.length; start += rows, first += RANGES + 1) {
    for (let at = start; at < start + rows; at++) {
      const range = Math.min((numbers[at] / STEPS) | 0, RANGES - 1);
      const low = edges[first + range];
      result[at] = low + (edges[first + range + 1] - low) * (numbers[at] / STEPS - range);
    }
  }
  return result;
}

/** Adds to each column its shares of all columns, by the matrix or by its transpose. */
export function mixColumns(
  values: Float32Array,
  rows: number,
  mixing: Float32Array | undefined,
  isTransposed = false,
): Float32Array {
  if (!mixing) return values;
  const result = values.slice();
  const axes = Math.sqrt(mixing.length);
  for (let from = 0; from < axes; from++) {
    for (let to = 0; to < axes; to++) {
      const share = mixing[isTransposed ? to * axes + from : from * axes + to];
      for (let row = 0; row < rows; row++) result[to * rows + row] += share * values[from * rows + row];
    }
  }
  return result;
}
