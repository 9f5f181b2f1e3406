import { hashRows, InputError, type Table } from "@foldfarm/core";
import { isPlacing, type SeriesShape } from "../shape.ts";
import { columnOf, readKeys, readMoments, readTimeline } from "../timeline.ts";
import { findKeys } from "./keys.ts";
import { findStep } from "./step.ts";
import { findWithin, seasonOfCounter, statedWithin } from "./within.ts";

/** What is known of a series before its rows are looked at. */
export interface SeriesHints {
  readonly time: string;
  readonly isDate: boolean;
  /** In the units of the time column, as is `gap`. */
  readonly horizon?: number;
  readonly gap: number;
  readonly keys?: readonly string[];
  readonly within?: string;
  readonly period?: number;
}

/** With no test file and no stated horizon, forecasts are prepared to reach this share of the history's length. */
const USUAL_HORIZON = 1 / 6;

/** The share of rows that are the first of their series and step. */
const LEAST_UNCROWDED = 0.9;

const countOf = (values: Float64Array): number => new Set(values).size;

function otherColumns(table: Table, placing: Parameters<typeof isPlacing>[0]): Table {
  return { rows: table.rows, columns: table.columns.filter(({ name }) => !isPlacing(placing, name)) };
}

function recogniseWithin(table: Table, { time, isDate, keys: stated }: SeriesHints): SeriesShape["within"] {
  const times = readMoments({ time }, table);
  if (!isDate && times.some((year) => year % 1 > 0 || year < 1000 || year > 3000)) return undefined;
  const others = otherColumns(table, { time, keys: stated ?? [] });
  const within = findWithin(others.columns, isDate);
  if (!within || countOf(readMoments({ time, within }, table)) < 1.5 * countOf(times)) return undefined;
  // Hours worked are no time of day: the dates alone then make a panel, and the hours vary within its series.
  const keys = findKeys(otherColumns(table, { time, keys: [] }), times);
  const isMeasure =
    keys && countOf(readKeys([...keys, within.column], table)) > countOf(readKeys(keys, table));
  return isMeasure ? undefined : within;
}

/**
 * Works out from the features alone how the rows form series: the full moment of each row, the keys and the step.
 * Undefined if no series has rows at two moments.
 */
export function recogniseSeries(table: Table, hints: SeriesHints): SeriesShape | undefined {
  const { time, isDate } = hints;
  if (columnOf(table, time).kind !== "numeric") {
    throw new InputError(
      `The series cannot be ordered by ${JSON.stringify(time)}, which holds text. ` +
        'Name a column of dates or numbers, or state its type under "data.types".',
    );
  }
  const clock = isDate ? table.columns.find(({ name }) => name === `${time} (hour)`)?.name : undefined;
  const stated = hints.within === undefined ? undefined : statedWithin(columnOf(table, hints.within), isDate);
  const within = clock === undefined ? (stated ?? recogniseWithin(table, hints)) : undefined;
  const moments = readMoments({ time, clock, within }, table);
  const keys = hints.keys ?? findKeys(otherColumns(table, { time, within, keys: [] }), moments) ?? [];
  const spacing = findStep(moments, readKeys(keys, table), isDate);
  if (!spacing) return undefined;
  const { step } = spacing;
  const known = moments.filter((moment) => !Number.isNaN(moment)).sort();
  const { horizon = USUAL_HORIZON * (known[known.length - 1] - known[0]) } = hints;
  const ownPeriod = within ? Math.round(1 / step) : step === 1 ? seasonOfCounter(time) : undefined;
  const period = hints.period ?? (isDate ? undefined : ownPeriod);
  const shape = {
    time,
    isDate,
    ...(clock !== undefined && { clock }),
    ...(within && { within }),
    keys,
    ...spacing,
    ...(!isDate && { start: known[0] }),
    ...(period !== undefined && period > 1 && { period }),
    horizon: Math.max(Math.round(horizon / step), 1),
    gap: Math.floor(hints.gap / step),
  };
  const timeline = readTimeline(shape, table);
  const cells = countOf(hashRows([timeline.keys, timeline.ticks], table.rows));
  return cells < LEAST_UNCROWDED * table.rows ? { ...shape, isCrowded: true } : shape;
}
