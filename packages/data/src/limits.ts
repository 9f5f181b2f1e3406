import { InputError } from "@foldfarm/core";

export const LIMITS = {
  /** A JavaScript map, as of ids, holds up to 2^24 keys. */
  rows: 16_000_000,
  columns: 10_000,
  /** Node reads and hashes up to 2 GiB at once. A cell takes 4 bytes, and a prediction 8. */
  cells: 500_000_000,
  predictions: 250_000_000,
  classes: 1_000,
  workbookMegabytes: 50,
  /** A Feather file is held in memory whole. */
  featherMegabytes: 2_000,
  lineMegabytes: 2,
  /** The long cells of a CSV file that is read at once. DuckDB and JavaScript each hold a copy of them. */
  textMegabytes: 1_000,
  /** Real tables compress 3 to 30 times. Blank lines and padding compress 1,000 times. */
  unpackedRatio: 200,
} as const;

export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function mostRows(columns: number): number {
  return Math.min(LIMITS.rows, Math.floor(LIMITS.cells / columns));
}

/** Refuses a table that is too large to hold. `subject` starts the message. */
export function checkSize(subject: string, rows: number, columns: number): void {
  if (columns > LIMITS.columns) {
    throw new InputError(
      `${subject} has ${formatCount(columns)} columns, and the limit is ${formatCount(LIMITS.columns)}. ` +
        `Keep fewer columns.`,
    );
  }
  if (rows > mostRows(columns)) {
    throw new InputError(
      `${subject} has more than ${formatCount(mostRows(columns))} rows, the limit at ${formatCount(columns)} ` +
        `columns. Keep fewer rows or columns.`,
    );
  }
}

export function checkPredictionCount(subject: string, rows: number, outputs: number): void {
  if (rows * outputs <= LIMITS.predictions) return;
  throw new InputError(
    `${subject} needs ${formatCount(outputs)} predictions for each of ${formatCount(rows)} rows, and the limit is ` +
      `${formatCount(LIMITS.predictions)} in all. Keep fewer rows, classes or targets.`,
  );
}
