import { gather, mean, power, type Table } from "@foldfarm/core";
import { type Panel, partOf } from "../panel.ts";
import { isPlacing, longSeason, type SeriesShape, weekSteps } from "../shape.ts";
import type { Timeline } from "../timeline.ts";
import { longCycles, shortCycles } from "./cycles.ts";
import { applyEffects, type Effect, fitEffects } from "./effects.ts";
import { type FittedSeasons, type Season, seasonFitter } from "./seasons.ts";
import { smoothLevels } from "./smooth.ts";

/** A fold's training rows, and where they lie. */
export interface Observed {
  readonly shape: SeriesShape;
  readonly table: Table;
  readonly timeline: Timeline;
  readonly panel: Panel;
}

export interface Decomposition {
  readonly seasons: readonly Season[];
  readonly effects: readonly Effect[];
  /** At each place of the panel: what the seasons add, what the columns' effects add, and what is left. */
  readonly seasonal: Float64Array;
  readonly explained: Float64Array;
  readonly rest: Float64Array;
}

/** A year's season can be told from a trend only where some part of the year was seen twice. */
const LEAST_YEARS = 1.05;
/** The level and the year's season are fitted in turn, with a level this stiff, in years, at each pass. */
const STIFFNESS = [1, 0.35, 0.35];
const YEARS_HALF_LIFE = 3;
const OUTLIER_DEVIATIONS = 3;

const minus = (a: Float64Array, b: Float64Array): Float64Array => a.map((value, at) => value - b[at]);

/** A closure or a storm says little about the level, so each value is kept near the values around it. */
function withoutOutliers(panel: Panel, values: Float64Array): Float64Array {
  const around = smoothLevels(panel, values, Math.max(0.03 * (panel.last - panel.first), 2));
  const distances = minus(values, around);
  const sizes = distances.map(Math.abs);
  const limits = Array.from(
    panel.starts.subarray(1),
    (_, series) => OUTLIER_DEVIATIONS * mean(partOf(panel, sizes, series)),
  );
  return around.map(
    (level, at) => level + Math.sign(distances[at]) * Math.min(sizes[at], limits[panel.series[at]]),
  );
}

/** Splits `values` into the day's and week's seasons, the other columns' effects, the year's season and the rest. */
export function decompose(
  { shape, table, timeline, panel }: Observed,
  values: Float64Array,
  importance: Float64Array,
): Decomposition {
  const weighted = (halfLife: number): Float64Array =>
    panel.ticks.map(
      (tick, at) => importance[panel.series[at]] * (power(2, (tick - panel.last) / halfLife) + 1e-9),
    );
  const [week = 1, year] = [weekSteps(shape), longSeason(shape)];

  const fitShort = seasonFitter(shortCycles(shape), panel, timeline);
  const quick = minus(values, smoothLevels(panel, values, week));
  // Later rows get the week as it has lately been. The history is cleared of the week as it was on the whole.
  const short = fitShort(quick, weighted(Math.max((shape.gap + shape.horizon) / 2, 4 * week)));
  let rest = minus(values, fitShort(quick, weighted(Infinity)).sums);

  const columns = table.columns.filter(({ name }) => !isPlacing(shape, name));
  const effects = fitEffects({ rows: table.rows, columns }, panel, rest);
  const explained = gather(applyEffects(effects, table), panel.order);
  rest = minus(rest, explained);

  const none = new Float64Array(values.length);
  let long: FittedSeasons = { seasons: [], sums: none, heldOutSums: none };
  if (year && panel.last - panel.first + 1 > LEAST_YEARS * year) {
    const [fitLong, weights] = [
      seasonFitter(longCycles(shape), panel, timeline),
      weighted(YEARS_HALF_LIFE * year),
    ];
    for (const years of STIFFNESS)
      long = fitLong(minus(rest, smoothLevels(panel, minus(rest, long.sums), years * year)), weights);
  }
  return {
    seasons: [...short.seasons, ...long.seasons],
    effects,
    seasonal: short.sums.map((sum, at) => sum + long.heldOutSums[at]),
    explained,
    rest: withoutOutliers(panel, minus(rest, long.sums)),
  };
}
