import { type Fold, gather, outputCount, type RowIndices, type Target } from "@foldfarm/core";
import type { CommonScale } from "./common-scale.ts";
import type { Member } from "./intake.ts";
import { Pool, rowCount, sampleRows, takeTarget, takeValues } from "./pool.ts";
import { placesWithin } from "./splits.ts";

/** The rows on which combiners are chosen and fitted, on the combiners' scale. */
export interface Sample {
  readonly pool: Pool;
  /** The cross-fit's splits, as places in `pool`. */
  readonly splits: readonly Fold[];
}

const SAMPLED_VALUES = 150_000;
const FEWEST_ROWS = 25_000;

/**
 * Copies a sample out of a large table once, so that later fits need not gather rows from all over the table.
 */
export function drawSample(
  members: readonly Member[],
  target: Target,
  scored: RowIndices,
  splits: readonly Fold[],
  toScale: CommonScale["toScale"],
): Sample {
  const outputs = outputCount(target.task);
  const whole = takeTarget(target, scored);
  const splitsOf = (rows: RowIndices): Fold[] => {
    const within = (set: RowIndices): RowIndices => placesWithin(rows, set, rowCount(target));
    return splits.map(({ train, valid }) => ({ train: within(train), valid: within(valid) }));
  };
  // The earliest span is validated by no split, and keeps the number 0.
  const spans = target.times && new Uint8Array(rowCount(target));
  if (spans) splits.forEach(({ valid }, at) => valid.forEach((row) => (spans[row] = at + 1)));
  const poolOf = (rows: RowIndices, truth: Target): Pool =>
    new Pool(
      { ...truth, values: toScale(truth.values) },
      members.map(({ oof }) => toScale(takeValues(oof.values, rows, outputs))),
      spans && gather(spans, rows),
    );
  const drawn = sampleRows(whole, Math.max(SAMPLED_VALUES, FEWEST_ROWS * outputs));
  const rows = drawn.rows ? gather(scored, drawn.rows) : scored;
  const sampled = splitsOf(rows);
  // Evenly spaced rows can miss a split that is tiny, or that takes every nth row.
  return sampled.every(({ train, valid }) => train.length > 0 && valid.length > 0)
    ? { pool: poolOf(rows, drawn.target), splits: sampled }
    : { pool: poolOf(scored, whole), splits: splitsOf(scored) };
}
