import type { CalendarDay } from "./dates.ts";
import { DAYS_A_YEAR, type SeriesShape } from "./shape.ts";
import { modulo, type Timeline } from "./timeline.ts";

/** A feature's name, and its value for each row. */
export type Feature = readonly [name: string, values: Float32Array];

/** Further from Easter than this, the distance is only another way to tell the time of year. */
const EASTER_REACH = 10;

const turnOfYear = ({ dayOfYear }: CalendarDay): number => (2 * Math.PI * dayOfYear) / DAYS_A_YEAR;

/** Each part, and the longest step in days at which it still says something. */
const PARTS: readonly [string, number, (day: CalendarDay) => number][] = [
  ["sine of year", 100, (day) => Math.sin(turnOfYear(day))],
  ["cosine of year", 100, (day) => Math.cos(turnOfYear(day))],
  ["day of year", 20, (day) => day.dayOfYear + 1],
  ["days left in month", 20, (day) => day.daysLeftInMonth],
  [
    "days after Easter",
    20,
    ({ daysAfterEaster }) =>
      Math.abs(daysAfterEaster) <= EASTER_REACH ? daysAfterEaster : -EASTER_REACH - 1,
  ],
];

/** What the calendar says of each row, beyond the year, month, day, weekday and hour that every date gets. */
export function calendarFeatures(
  { isDate, step, period }: SeriesShape,
  { days, ticks }: Timeline,
): Feature[] {
  const parts = isDate ? PARTS.filter(([, longestStep]) => step <= longestStep) : [];
  const features = parts.map(([name, , read]): Feature => [name, Float32Array.from(days, read)]);
  if (period !== undefined)
    features.push(["step of season", Float32Array.from(ticks, (tick) => modulo(tick, period))]);
  return features;
}
