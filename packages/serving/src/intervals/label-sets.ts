import type { Predictions, Target } from "@foldfarm/core";
import { decide, type Decision } from "@foldfarm/ensemble";
import type { IntervalInsights } from "@foldfarm/formats";
import { bandsBySize, SHOWN_LEVEL } from "./bands.ts";
import { type CalibrationRows, canCover, upperLimit } from "./scores.ts";

/** A row's score is the doubt about its true class. */
export interface ClassCalibration {
  readonly kind: "labels";
  readonly rows: CalibrationRows;
  readonly isOrdinal: boolean;
  readonly scores: Float64Array;
}

/**
 * How much each class is doubted, row-major: 1 minus its probability. The decided class is never doubted, so no set is
 * empty. A rank is doubted no more than any rank beyond it, so a set of ranks has no gaps.
 */
function doubtsOf(predictions: Predictions, decision: Decision, isOrdinal: boolean): Float64Array {
  const { outputs, values } = predictions;
  const doubts = values.map((probability) => 1 - probability);
  decide(decision, predictions).forEach((decided, row) => {
    const own = doubts.subarray(row * outputs, (row + 1) * outputs);
    own[decided] = 0;
    if (!isOrdinal) return;
    for (let rank = 1; rank < decided; rank++) own[rank] = Math.min(own[rank], own[rank - 1]);
    for (let rank = outputs - 2; rank > decided; rank--) own[rank] = Math.min(own[rank], own[rank + 1]);
  });
  return doubts;
}

/** Returns the function that gives each row's set of classes: the likeliest first, or ranks in their order. */
export function loadLabelSets(
  { rows, scores, isOrdinal }: ClassCalibration,
  decision: Decision,
): (predictions: Predictions, level: number) => number[][] {
  let latest: { level: number; limit: number } | undefined;
  return (predictions, level) => {
    if (latest?.level !== level) latest = { level, limit: upperLimit(scores, rows, level) };
    const { limit } = latest;
    const { outputs } = predictions;
    const doubts = doubtsOf(predictions, decision, isOrdinal);
    const classes = Array.from({ length: outputs }, (_, label) => label);
    return Array.from({ length: predictions.rows }, (_, row) => {
      const doubtOf = (label: number): number => doubts[row * outputs + label];
      const kept = classes.filter((label) => doubtOf(label) <= limit);
      return isOrdinal ? kept : kept.sort((a, b) => doubtOf(a) - doubtOf(b));
    });
  };
}

export function calibrateLabelSets(
  oof: Predictions,
  { task, values: truth }: Target,
  decision: Decision,
  rows: CalibrationRows,
): { calibration: ClassCalibration; insights?: IntervalInsights } {
  const isOrdinal = task.kind === "ordinal";
  const doubts = doubtsOf(oof, decision, isOrdinal);
  const scores = truth.map((label, row) => doubts[row * oof.outputs + label]);
  const calibration = { kind: "labels", rows, isOrdinal, scores } as const;
  if (!canCover(rows, SHOWN_LEVEL)) return { calibration };
  const sets = loadLabelSets(calibration, decision)(oof, SHOWN_LEVEL);
  return { calibration, insights: bandsBySize(sets, truth, rows.weights) };
}
