import { quantile } from "@foldfarm/core";

const [MINUTE, HOUR] = [1 / 1440, 1 / 24];
const CALENDAR_LENGTHS = [10 * MINUTE, HOUR, 6 * HOUR, 1, 3, 7, 14, 30, 90, 180, 365, 730, 1825, 3650];
const ROUND_LENGTHS = Array.from({ length: 22 }, (_, step) =>
  [`1e${step - 6}`, `3e${step - 6}`].map(Number),
).flat();
const MOST_WINDOWS = 4;

function presentQuantile(values: Float64Array, share: number): number {
  return quantile(values.filter((value) => !Number.isNaN(value)).sort(), share);
}

/**
 * Round lengths of time that suit a table. A window tells little if it is empty for nearly every main row, or if it
 * holds nearly every main row's whole history. The arguments are the main rows' times since their last and first child.
 */
export function chooseWindows(sinceLast: Float64Array, sinceFirst: Float64Array, areDays: boolean): number[] {
  const [shortest, longest] = [presentQuantile(sinceLast, 0.05), presentQuantile(sinceFirst, 0.75)];
  const lengths = (areDays ? CALENDAR_LENGTHS : ROUND_LENGTHS).filter(
    (length) => length > shortest && length < longest,
  );
  if (lengths.length <= MOST_WINDOWS) return lengths;
  const step = (lengths.length - 1) / (MOST_WINDOWS - 1);
  return Array.from({ length: MOST_WINDOWS }, (_, at) => lengths[Math.round(at * step)]);
}

/** As in "last 30 days", "last hour", or "last 10" for a time that is a plain number. */
export function windowName(length: number, areDays: boolean): string {
  if (!areDays) return `last ${length}`;
  const [size, unit] = length >= 1 ? [1, "day"] : length >= HOUR ? [HOUR, "hour"] : [MINUTE, "minute"];
  const count = Math.round(length / size);
  return count === 1 ? `last ${unit}` : `last ${count} ${unit}s`;
}
