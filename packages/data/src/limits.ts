import { InputError } from "@foldfarm/core";

export const LIMITS = {
  rows: 50_000_000,
  columns: 10_000,
  cells: 1_000_000_000,
  classes: 1_000,
  workbookMegabytes: 50,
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
