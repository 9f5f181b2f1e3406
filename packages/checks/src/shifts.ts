import { type Column, type Finding, listNames } from "@foldfarm/core";
import { formatCount, formatFixed, formatShare } from "@foldfarm/core/format";
import type { Adversarial } from "./adversarial.ts";
import { gathered, quoted, withFigure } from "./gathered.ts";

/** The thresholds from which each measure is reported. */
const LIMITS = {
  distance: 0.1,
  missingShift: 0.1,
  rareMissingShift: 0.02,
  missingRatio: 3,
  auc: 0.55,
  seriousAuc: 0.8,
  sharedShare: 0.01,
};

const STANDARD_ERRORS = 4;

const digits = formatFixed(2);

/** How a column in a later table differs from the same column in the training table. */
export interface ColumnShift {
  readonly name: string;
  readonly distance: number | null;
  /** The largest distance that chance alone would plausibly give. */
  readonly chanceLimit: number | null;
  readonly missingShare: number;
  readonly trainingMissingShare: number;
}

interface Compared {
  /** What to call the later table, such as "test". */
  readonly role: string;
  readonly rows: number;
}

/** The distance, or 0 if chance could explain it. */
function drift({ distance, chanceLimit }: ColumnShift): number {
  return distance && chanceLimit && distance > chanceLimit ? distance : 0;
}

function missingShiftOf(column: ColumnShift, rows: number, trainingRows: number): number {
  const shift = Math.abs(column.missingShare - column.trainingMissingShare);
  const pooled =
    (column.missingShare * rows + column.trainingMissingShare * trainingRows) / (rows + trainingRows);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / rows + 1 / trainingRows));
  return shift > STANDARD_ERRORS * error ? shift : 0;
}

/** From 0 to 1: how far the column's values or its share of missing values have moved, whichever is more. */
export function sizeOfShift(column: ColumnShift, rows: number, trainingRows: number): number {
  return Math.max(drift(column), missingShiftOf(column, rows, trainingRows));
}

/** Findings about each column's drift and missing values. */
export function shiftFindings(
  { role, rows }: Compared,
  trainingRows: number,
  shifts: readonly ColumnShift[],
): Finding[] {
  const missingShift = (column: ColumnShift): number => {
    const { missingShare, trainingMissingShare } = column;
    // A small shift matters too if it multiplies the blanks, since the models have learnt from few.
    const hasMultiplied =
      trainingMissingShare > 0 && missingShare > LIMITS.missingRatio * trainingMissingShare;
    const shift = missingShiftOf(column, rows, trainingRows);
    return shift >= (hasMultiplied ? LIMITS.rareMissingShift : LIMITS.missingShift) ? shift : 0;
  };
  const newBlanks = (column: ColumnShift): number =>
    column.trainingMissingShare === 0 && missingShift(column) === 0 ? column.missingShare : 0;
  return [
    ...gathered(
      "drift",
      "warning",
      `Drift from train to ${role}:`,
      withFigure(shifts, drift, LIMITS.distance, digits),
      "Check that both tables were produced in the same way.",
    ),
    ...gathered(
      "missing-shift",
      "warning",
      `The share of missing values shifts in ${role}:`,
      withFigure(shifts, missingShift, Number.MIN_VALUE),
      "Check how each table marks a missing value.",
    ),
    ...gathered(
      "new-blanks",
      "note",
      `Missing values in ${role}, where train has none:`,
      withFigure(shifts, newBlanks, Number.MIN_VALUE),
      "No model has learnt what a missing value means there.",
    ),
  ];
}

export function isEmpty(column: Column<Float32Array | Float64Array>): boolean {
  return column.kind === "numeric"
    ? column.values.every(Number.isNaN)
    : column.codes.every((code) => code < 0);
}

/** `origin` is the quoted name of the later table. */
export function emptyColumnFindings(origin: string, columns: readonly string[]): Finding[] {
  if (columns.length === 0) return [];
  const title = `No row of ${origin} has a usable value in ${listNames(columns)}.`;
  const text = 'If new rows will always lack a column, list it under "data.drop" and train again.';
  return [{ code: "empty-column", severity: "warning", title, text, columns }];
}

interface WholeRows extends Compared {
  /** The number of rows whose features equal a training row's. */
  readonly inTrain?: number;
  /** The share of training rows that repeat an earlier one. */
  readonly trainingCopyShare: number;
  readonly adversarial?: Adversarial;
}

/**
 * Findings that compare whole rows. `isAtStake` means that the score is meant to hold for these rows, and the
 * folds do not allow for their being different. A large difference is then serious.
 */
export function wholeRowFindings(
  { role, rows, inTrain = 0, trainingCopyShare, adversarial }: WholeRows,
  isAtStake: boolean,
): Finding[] {
  // Rows from the same source as the training rows match one of them up to twice as often as the training
  // rows repeat each other. Only matches beyond that are suspicious.
  const sharedBeyondTraining = inTrain / rows - 2 * trainingCopyShare;
  const apart =
    adversarial && adversarial.auc > Math.max(adversarial.chanceLimit, LIMITS.auc) ? [adversarial] : [];
  return [
    ...gathered(
      "tables-differ",
      isAtStake && apart.some(({ auc }) => auc >= LIMITS.seriousAuc) ? "serious" : "warning",
      `A model can tell ${role} rows from training rows.`,
      apart.map(({ auc, importance: [{ column }] }) => ({
        column,
        text: `Its AUC is ${digits(auc)}, mostly by ${quoted(column)}`,
      })),
      `A cross-fitted score may not hold on the ${role} table.`,
    ),
    ...gathered(
      "shared-rows",
      sharedBeyondTraining >= LIMITS.sharedShare ? "warning" : "note",
      `Rows of ${role} that are also in train:`,
      inTrain > 0 ? [`${formatCount(inTrain)} (${formatShare(inTrain / rows)})`] : [],
      "The models have trained on rows with the same features.",
    ),
  ];
}
