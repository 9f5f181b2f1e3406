import { createRng, type RowIndices } from "@foldfarm/core";

/** At most `most` of the rows, ascending: one at random from each equal stretch, and the same ones every time. */
export function sampleRows(rows: number, most: number): RowIndices {
  const count = Math.min(rows, Math.floor(most));
  const rng = createRng(0);
  const start = (stretch: number): number => Math.floor((stretch * rows) / count);
  return new Uint32Array(count).map((_, at) => start(at) + rng.below(start(at + 1) - start(at)));
}
