import {
  allRows,
  gather,
  gatherPredictions,
  type Predictions,
  type RowIndices,
  selectTarget,
  type Table,
  type Target,
  takeRows,
} from "@foldfarm/core";
import { sampleRows } from "@foldfarm/checks/statistics";
import type { Decision } from "@foldfarm/ensemble";
import type { Hash, IntervalInsights } from "@foldfarm/formats";
import { calibrateLabelSets, type ClassCalibration } from "./label-sets.ts";
import { calibrateRanges, type RegressionCalibration } from "./ranges.ts";
import type { CalibrationRows } from "./scores.ts";
import { limitsOfTarget } from "./target-limits.ts";

/** What a blend's out-of-fold errors say about new rows, at any level. Plain data, saved in the artifact. */
export type Calibration = ClassCalibration | RegressionCalibration;

export interface CalibrationInput {
  /** With each row's weight and group, where the run has them. */
  readonly target: Target;
  /** The blend's cross-fitted predictions. */
  readonly oof: Predictions;
  readonly decision: Decision;
  /** The fold that validates each row, or -1. */
  readonly folds: Int32Array;
  /** Whether the folds go forward in time. */
  readonly isForward: boolean;
  /** Whether errors are measured between the logarithms of 1 + each value. */
  readonly logScale: boolean;
  /** The training rows' features under one of the blend's layouts. Without them, widths follow the prediction alone. */
  readonly features?: { readonly layout: Hash; readonly table: Table };
}

/** 20,000 rows place a 90% limit to within a fifth of a point. Wide tables and many targets take fewer, to save time. */
const SAMPLE = { most: 20_000, least: 2000, cells: 600_000 };
/** The folds are merged into this many parts at most, since each part costs one booster. */
const MOST_PARTS = 5;

function chooseRows({ oof, folds, target, features }: CalibrationInput): RowIndices {
  const scored = allRows(oof.rows).filter(
    (row) => folds[row] >= 0 && oof.scored?.[row] !== 0 && target.weights?.[row] !== 0,
  );
  const width = oof.outputs + (features?.table.columns.length ?? 0);
  const most = Math.max(Math.min(SAMPLE.most, SAMPLE.cells / width), SAMPLE.least);
  return gather(scored, sampleRows(scored.length, most));
}

/** Uneven weights make rows count as fewer (Kish's effective size), and a group's rows count as one. */
function describeRows(rows: number, { weights, groups }: Target): CalibrationRows {
  const [sum, squares] = [1, 2].map(
    (order) =>
      weights?.reduce((total, weight) => total + (order === 1 ? weight : weight * weight), 0) ?? rows,
  );
  const effective = Math.round((sum * sum) / (squares || 1));
  const groupCount = groups ? new Set(groups).size : rows;
  return { independent: Math.min(effective, groupCount), rows: effective, ...(weights && { weights }) };
}

/** Calibrates intervals or label sets on a blend's out-of-fold predictions, and describes them for the report. */
export async function calibrateBlend(
  input: CalibrationInput,
): Promise<{ calibration: Calibration; insights?: IntervalInsights }> {
  const chosen = chooseRows(input);
  const target = selectTarget(input.target, chosen);
  const rows = describeRows(chosen.length, target);
  const oof = gatherPredictions(input.oof, chosen);
  if (target.task.kind !== "regression") return calibrateLabelSets(oof, target, input.decision, rows);
  const { features } = input;
  const limits = limitsOfTarget(input.target, input.isForward);
  return calibrateRanges({
    oof,
    truth: target.values,
    rows,
    limits,
    logScale: input.logScale && input.target.values.every((value) => value >= 0),
    parts: gather(input.folds, chosen).map((fold) => fold % MOST_PARTS),
    layout: features?.layout,
    columns: features ? takeRows(features.table, chosen).columns : [],
  });
}
