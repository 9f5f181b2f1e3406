/** Models predict this many rows at a time, in memory that they allocate once, when they are loaded. */
export const CHUNK_ROWS = 256;

/**
 * Calls `compute` on each chunk of the rows, and joins its results, which have `width` values for each row.
 */
export function inChunks(
  rows: number,
  width: number,
  compute: (start: number, count: number) => ArrayLike<number>,
): Float64Array {
  const result = new Float64Array(rows * width);
  for (let start = 0; start < rows; start += CHUNK_ROWS) {
    result.set(compute(start, Math.min(CHUNK_ROWS, rows - start)), start * width);
  }
  return result;
}
