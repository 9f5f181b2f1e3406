import { createRng, type RowIndices } from "@foldfarm/core";

/**
 * Samples at most `most` rows, in ascending order: one at random from each equal stretch of the table. The
 * sample is the same every time.
 */
export function sampleRows(rows: number, most: number): RowIndices {
  const count = Math.min(rows, Math.floor(most));
  const rng = createRng(0);
  const start = (stretch: number): number => Math.floor((stretch * rows) / count);
  return new Uint32Array(count).map((_, at) => start(at) + rng.below(start(at + 1) - start(at)));
}
