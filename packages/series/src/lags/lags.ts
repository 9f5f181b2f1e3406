import { longSeason, type SeriesShape, weekSteps } from "../shape.ts";
import type { Past } from "./history.ts";

/** One row's view of its series: `origin` is the latest tick whose target it may know. */
export interface Lookback {
  readonly past: Past;
  readonly tick: number;
  readonly origin: number;
}

export interface Lag {
  readonly name: string;
  /** A `value` is in the target's units, a `change` is a difference of two, and `steps` is a time. */
  readonly measures: "value" | "change" | "steps";
  readonly read: (row: Lookback) => number;
}

/** The latest tick up to the origin that lies whole seasons before the row. */
const sameSeason = ({ tick, origin }: Lookback, season: number): number =>
  tick - season * Math.ceil((tick - origin) / season);

/** The mean over the latest `turns` seasons of the `width` ticks around the row's place in the season. */
function seasonalMean(row: Lookback, season: number, turns: number, width = 1): number {
  const latest = sameSeason(row, season);
  let [sum, count] = [0, 0];
  for (let turn = 0; turn < turns; turn++) {
    const tick = latest - turn * season;
    const value =
      width === 1
        ? row.past.at(tick)
        : row.past.mean(Math.min(tick + Math.floor(width / 2), row.origin), width);
    if (!Number.isNaN(value)) [sum, count] = [sum + value, count + 1];
  }
  return sum / count;
}

/** The lengths in steps that lags are measured in. `level` is the window whose mean counts as a series' level. */
export function spansOf(shape: SeriesShape): { short: number; level: number; week?: number; year?: number } {
  const [week, long] = [weekSteps(shape), longSeason(shape)];
  // Fifty-two weeks, so that last year's value is of the same weekday.
  const year = long && (week && shape.period === undefined ? 52 * week : Math.round(long));
  const short = week ?? 1;
  const reach = Math.max(Math.round((shape.gap + shape.horizon) / short), 4) * short;
  // A long window is a whole year, so that the level does not depend on the season.
  return { short, level: year && reach > year / 2 ? year : reach, week, year };
}

export function lagsFor(shape: SeriesShape): Lag[] {
  const { short, level, week, year } = spansOf(shape);
  const value = (name: string, read: Lag["read"]): Lag => ({ name, measures: "value", read });
  const change = (name: string, read: Lag["read"]): Lag => ({ name, measures: "change", read });
  const day = week && week > 7 ? Math.round(week / 7) : undefined;
  const windows = new Set([1, day ?? 1, short, 4 * short, 13 * short, year ?? 52 * short]);
  const lags: Lag[] = [
    { name: "steps ahead", measures: "steps", read: ({ tick, origin }) => tick - origin },
    ...[...windows].map((length) =>
      value(`mean of last ${length}`, ({ past, origin }) => past.mean(origin, length)),
    ),
    change(`deviation of last ${level}`, ({ past, origin }) => past.deviation(origin, level)),
    change(
      `growth over ${level}`,
      ({ past, origin }) => past.mean(origin, level) - past.mean(origin - level, level),
    ),
  ];
  if (day) lags.push(value("same time on last 7 days", (row) => seasonalMean(row, day, 7)));
  if (week)
    lags.push(
      value("same time last week", (row) => seasonalMean(row, week, 1)),
      value("same time in last 8 weeks", (row) => seasonalMean(row, week, 8)),
    );
  if (!year) return lags;
  const recent = Math.max(Math.round(year / 4 / short), 1) * short;
  const growth = ({ past, origin }: Lookback): number =>
    past.mean(origin, recent) - past.mean(origin - year, recent);
  const near = week ? 3 * week : 3;
  return [
    ...lags,
    value("a season ago", (row) => seasonalMean(row, year, 1)),
    value("around a season ago", (row) => seasonalMean(row, year, 1, near)),
    value("in last 3 seasons", (row) => seasonalMean(row, year, 3)),
    change("growth over a season", growth),
    value("a season ago with growth", (row) => seasonalMean(row, year, 1) + growth(row)),
  ];
}

/** The seasonal-naive forecast: the latest known value at the same point of the season, or else the latest of all. */
export function naiveForecast(shape: SeriesShape): (row: Lookback) => number {
  const { week, year } = spansOf(shape);
  const isFar = !week || shape.gap + shape.horizon > 8 * week;
  const seasons = [isFar ? year : undefined, week].filter((season) => season !== undefined);
  return (row) =>
    seasons.map((season) => seasonalMean(row, season, 1)).find((value) => !Number.isNaN(value)) ??
    row.past.at(row.origin);
}
