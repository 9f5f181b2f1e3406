import { hashRows } from "@foldfarm/core";
import type { Baseline } from "../baseline.ts";
import type { Feature } from "../calendar.ts";
import type { SeriesShape } from "../shape.ts";
import { modulo, type Timeline } from "../timeline.ts";
import type { Past } from "./history.ts";
import { lagsFor, type Lookback, naiveForecast, spansOf } from "./lags.ts";

/**
 * What each row may know of its series. A row after the history, which ends at `last`, knows all of it. A row inside
 * the history is given an origin between one step and a whole horizon before the gap, picked by a hash of its series
 * and time. So the learner trains on lags that are as stale as those it will predict from.
 */
export function lookbacks(
  { horizon, gap }: SeriesShape,
  { ticks, keys, rows }: Timeline,
  series: Int32Array,
  pastOf: (series: number) => Past,
  last: number,
): (Lookback | undefined)[] {
  const hashes = hashRows([ticks, keys], rows);
  return Array.from(ticks, (own, row) => {
    if (series[row] < 0) return undefined;
    const past = pastOf(series[row]);
    const tick = Number.isNaN(own) ? last + gap + 1 : own;
    const freshest = tick - gap - 1;
    const stale = past.latest(tick > last ? last : freshest - modulo(hashes[row], horizon));
    // Early in a series, the only past there is may be a recent one.
    const origin = Number.isNaN(stale) ? past.latest(freshest) : stale;
    return Number.isNaN(origin) ? undefined : { past, tick, origin };
  });
}

/** Each row's recent level and its series' size, as known at its origin. Both are NaN for a row with no past. */
export function recentLevels(
  shape: SeriesShape,
  rows: readonly (Lookback | undefined)[],
  isScaled: boolean,
): Baseline {
  const { level } = spansOf(shape);
  const sizeOf = ({ past, origin }: Lookback): number =>
    // A share of the whole past keeps a series that has lately been all zeros from having no size.
    isScaled ? 0.9 * past.meanSize(origin, level) + 0.1 * past.meanSize(origin, Infinity) : 1;
  return {
    values: Float64Array.from(rows, (row) => (row ? row.past.mean(row.origin, level) : NaN)),
    units: Float64Array.from(rows, (row) => (row ? sizeOf(row) : NaN)),
  };
}

export function naiveValues(shape: SeriesShape, rows: readonly (Lookback | undefined)[]): Float64Array {
  const forecast = naiveForecast(shape);
  return Float64Array.from(rows, (row) => (row ? forecast(row) : NaN));
}

/** With `isRelative`, lags are distances from the recent level in the series' own size, alike for all series. */
export function lagFeatures(
  shape: SeriesShape,
  rows: readonly (Lookback | undefined)[],
  recent: Baseline,
  isRelative: boolean,
): Feature[] {
  const features = lagsFor(shape).map(({ name, measures, read }): Feature => {
    const values = new Float32Array(rows.length).fill(NaN);
    rows.forEach((row, at) => {
      if (!row) return;
      if (!isRelative || measures === "steps") values[at] = read(row);
      else
        values[at] = (read(row) - (measures === "value" ? recent.values[at] : 0)) / (recent.units[at] || 1);
    });
    return [name, values];
  });
  const all: Feature[] = [["level", new Float32Array(recent.values)], ...features];
  // Learners take finite floats or NaN.
  return all.map(([name, values]) => [name, values.map((value) => (Number.isFinite(value) ? value : NaN))]);
}
