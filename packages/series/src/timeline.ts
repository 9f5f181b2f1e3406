import { type Column, hashRows, InputError, type Table } from "@foldfarm/core";
import { type CalendarDay, calendarDays } from "./dates.ts";
import type { SeriesShape } from "./shape.ts";

/** Where each of a table's rows lies: in which series, and when. */
export interface Timeline {
  readonly rows: number;
  /** In the units of the time column. NaN for a row with no time. */
  readonly moments: Float64Array;
  /** The moments as whole numbers of steps. */
  readonly ticks: Float64Array;
  /** Empty unless the time is a date. */
  readonly days: readonly CalendarDay[];
  /** A hash of each row's keys. */
  readonly keys: Float64Array;
}

export function columnOf({ columns }: Table, name: string): Column {
  const column = columns.find((candidate) => candidate.name === name);
  if (column) return column;
  throw new InputError(
    `The series needs the column ${JSON.stringify(name)}, which is not among the features. ` +
      'Check its spelling. It must not be the id or be dropped, and a column that only counts the rows needs a type under "data.types".',
  );
}

/** A numeric column's values or a category's codes. */
function numbersOf(table: Table, name: string): Float64Array {
  const column = columnOf(table, name);
  return new Float64Array(column.kind === "numeric" ? column.values : column.codes);
}

export function readMoments(
  { time, clock, within }: Pick<SeriesShape, "time" | "clock" | "within">,
  table: Table,
): Float64Array {
  const times = numbersOf(table, time);
  if (clock !== undefined) {
    const hours = numbersOf(table, clock);
    return times.map((days, row) => Math.round(days - hours[row] / 24) + Math.round(hours[row] * 60) / 1440);
  }
  if (!within) return times;
  const parts = numbersOf(table, within.column);
  return times.map(
    (whole, row) => whole + (Math.round((parts[row] - within.first) * 60) / 60 / within.parts || 0),
  );
}

export function readKeys(keys: readonly string[], table: Table): Float64Array {
  return hashRows(
    keys.map((name) => numbersOf(table, name)),
    table.rows,
  );
}

/**
 * Rows a whole number of steps apart must get ticks that far apart, whatever the rounding of their moments.
 * So a tick starts a little before a whole step, at a share that no usual grid of times falls on.
 */
const TICK_LEAD = 0.0137;

export function readTimeline(shape: SeriesShape, table: Table): Timeline {
  const { isDate, months, step, start = 0 } = shape;
  const moments = readMoments(shape, table);
  const days = isDate ? calendarDays(moments) : [];
  const ticks = moments.map((moment, row) => {
    if (!isDate) return Math.round((moment - start) / step);
    return Math.floor(months ? (12 * days[row].year + days[row].month) / months : moment / step + TICK_LEAD);
  });
  return { rows: table.rows, moments, ticks, days, keys: readKeys(shape.keys, table) };
}

export const modulo = (value: number, divisor: number): number =>
  value - divisor * Math.floor(value / divisor);
