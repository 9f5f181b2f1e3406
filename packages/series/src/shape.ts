/** How a table's rows form one series or a panel of them. It is plain data, and part of a cell's hash. */
export interface SeriesShape {
  /** The feature that orders the rows. */
  readonly time: string;
  /** Whether `time` holds days since 1970. Other numbers have no calendar. */
  readonly isDate: boolean;
  /** The feature with the hour of day that `time` itself holds. A float cannot keep both the date and the minute. */
  readonly clock?: string;
  /** A column that divides each unit of `time` into `parts`, numbered from `first`: hours of a date, or months of a year. */
  readonly within?: { readonly column: string; readonly parts: number; readonly first: number };
  /** The columns whose values together name a series. One series has none. */
  readonly keys: readonly string[];
  /** The usual distance between a series' rows, in the units of `time`. */
  readonly step: number;
  /** The first moment of a time that is no date. Steps are counted from it. */
  readonly start?: number;
  /** Set if the step is a whole number of calendar months, which differ in length. */
  readonly months?: number;
  /** The steps in a season that the calendar does not give. */
  readonly period?: number;
  /** Set if many rows share a series and a step, as in a list of orders. */
  readonly isCrowded?: true;
  /** How far predicted rows reach, in steps, counted from the end of the gap. */
  readonly horizon: number;
  /** The steps that pass between the last known target and the rows that are predicted. */
  readonly gap: number;
}

export const DAYS_A_YEAR = 365.2425;

/** The steps in a year, or in the stated season. Undefined if the series has no such long season. */
export function longSeason({ isDate, months, period, step }: SeriesShape): number | undefined {
  if (period !== undefined) return period;
  if (!isDate) return undefined;
  const steps = months === undefined ? DAYS_A_YEAR / step : 12 / months;
  return steps >= 2 ? steps : undefined;
}

/** The steps in a week. Undefined unless the rows are daily or finer. */
export function weekSteps({ isDate, step }: SeriesShape): number | undefined {
  return isDate && step <= 1 ? Math.round(7 / step) : undefined;
}

/** The columns that say where a row lies, as against those that say what happened there. */
export function isPlacing(
  { time, within, keys }: Pick<SeriesShape, "time" | "within" | "keys">,
  name: string,
): boolean {
  // The parts of a date or of a time of day are named like `date (month)`.
  const isPartOf = (column?: string) =>
    column !== undefined && (name === column || name.startsWith(`${column} (`));
  return isPartOf(time) || isPartOf(within?.column) || keys.includes(name);
}
