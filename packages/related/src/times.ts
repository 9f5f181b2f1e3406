import { InputError, type NumericColumn } from "@foldfarm/core";
import {
  convertColumn,
  MILLISECONDS_A_DAY,
  parseDate,
  type ColumnType,
  type RawColumn,
  type Reading,
} from "@foldfarm/data";
import type { TimeColumn, TypedName } from "./layout.ts";

export const holdsDates = ({ type }: TypedName): boolean => type.kind === "date";

/** Whether most of the dates are at midnight, as they are when a file gives no time of day. */
export function areWholeDays(days: Float64Array): boolean {
  let balance = 0;
  for (const day of days) if (!Number.isNaN(day)) balance += day % 1 === 0 ? 1 : -1;
  return balance > 0;
}

/** The first time that is later than `latest`: the next day, the next second, or the next whole number. */
export function timeAfter(latest: number, column: Omit<TimeColumn, "end">): number {
  return holdsDates(column) && !column.wholeDays
    ? latest + 1000 / MILLISECONDS_A_DAY
    : Math.floor(latest) + 1;
}

/** Just after the latest of the times, or -Infinity if all are blank. */
export function endOf(times: Float64Array, column: Omit<TimeColumn, "end">): number {
  let latest = -Infinity;
  for (let row = 0; row < times.length; row++) if (times[row] > latest) latest = times[row];
  return timeAfter(latest, column);
}

/** A row that is dated on the day of the moment, with no time of day, may be later than it, and so must not count. */
export function cutoffs(moments: Float64Array, { wholeDays }: Pick<TimeColumn, "wholeDays">): Float64Array {
  return wholeDays ? moments.map(Math.floor) : moments;
}

const ENDS_WITH_OFFSET = /:\d\d(\.\d+)? ?(Z|UTC|GMT|[+-]\d\d(:?\d\d)?)\s*$/i;

/** The column's dates in UTC, if they are written with offsets. As written, 10:00+02:00 would seem later than 09:00Z. */
export function inUtc(
  raw: RawColumn,
  type: ColumnType,
  reading: Reading,
): { column: NumericColumn<Float64Array>; type: ColumnType } | undefined {
  if (type.kind !== "date" || raw.kind !== "category") return undefined;
  if (!raw.levels.some((level) => ENDS_WITH_OFFSET.test(level.slice(-40)))) return undefined;
  const utc = { ...type, zone: "utc" } as const;
  return { column: convertColumn(raw, utc, reading) as NumericColumn<Float64Array>, type: utc };
}

export function formatTime(time: number, isDate: boolean): string {
  if (!isDate) return String(time);
  const text = new Date(Math.round(time * MILLISECONDS_A_DAY)).toISOString();
  return time % 1 === 0 ? text.slice(0, 10) : text.slice(0, 19).replace("T", " ");
}

/** A number, or a date as days since 1970. Undefined if it is not one, or if its day and month could be swapped. */
export function parseTime(value: string | number, isDate: boolean): number | undefined {
  const text = String(value).trim();
  if (!isDate) return text !== "" && Number.isFinite(Number(text)) ? Number(text) : undefined;
  const spelled = text.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  const day = parseDate(spelled, "dmy");
  return day === parseDate(spelled, "mdy") ? day : undefined;
}

export function requireTime(value: string | number, column: TypedName): number {
  const time = parseTime(value, holdsDates(column));
  if (time !== undefined) return time;
  throw new InputError(
    `The moment ${JSON.stringify(value)} cannot be compared with the times in ${JSON.stringify(column.name)}. ` +
      `Give ${holdsDates(column) ? "a date such as 2024-01-31" : "a number"}.`,
  );
}
