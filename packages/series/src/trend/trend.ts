import { gather, mean, power, type Table } from "@foldfarm/core";
import type { Baseline } from "../baseline.ts";
import { type Panel, partOf } from "../panel.ts";
import { type SeriesShape, weekSteps } from "../shape.ts";
import type { Timeline } from "../timeline.ts";
import { type Curves, joinCurves, levelAt } from "./curves.ts";
import { longCycles, shortCycles } from "./cycles.ts";
import { decompose, type Observed } from "./decompose.ts";
import { applyEffects, type Effect } from "./effects.ts";
import { extrapolateLevels } from "./extrapolate.ts";
import { applySeasons, type Season } from "./seasons.ts";
import { smoothLevels } from "./smooth.ts";

/** A statistical forecast of one target: a level for each series, seasons, and the other columns' effects. */
export interface Trend {
  readonly curves: Curves;
  readonly seasons: readonly Season[];
  readonly effects: readonly Effect[];
  /** Set if the parts multiply. They are then fitted to the log of the target plus its series' shift. */
  readonly shifts?: Float64Array;
}

/** The distances at which the level is forecast, as shares of the furthest predicted row's. */
const DISTANCES = [1 / 27, 1 / 9, 1 / 3, 1, 2];

/** A series with many zeros gets a large shift, so that they do not dominate its log. */
function shiftsOf(panel: Panel, values: Float64Array, sizes: Float64Array): Float64Array {
  return sizes.map((size, series) => {
    const zeros = mean(partOf(panel, values, series).map((value) => Number(value <= 0.02 * size)));
    return size * (0.1 + 2 * Math.sqrt(zeros));
  });
}

function baselineOf(
  { shifts }: Trend,
  series: Int32Array,
  levels: Float64Array,
  rest: Float64Array,
): Baseline {
  if (!shifts) return { values: levels.map((level, row) => level + rest[row]), units: levels.map(() => 1) };
  return {
    values: levels.map((level, row) => Math.exp(level + rest[row]) - (shifts[series[row]] ?? 0)),
    units: levels.map(Math.exp),
  };
}

export function applyTrend(
  trend: Trend,
  shape: SeriesShape,
  table: Table,
  timeline: Timeline,
  series: Int32Array,
): Baseline {
  const seasonal = applySeasons(
    trend.seasons,
    [...shortCycles(shape), ...longCycles(shape)],
    timeline,
    series,
  );
  const rest = applyEffects(trend.effects, table).map((effect, row) => effect + seasonal[row]);
  const levels = timeline.ticks.map((tick, row) => levelAt(trend.curves, series[row], tick));
  return baselineOf(trend, series, levels, rest);
}

/**
 * Returns the trend, and the baseline of the training rows. The level under a training row is smoothed from both
 * sides, which leaves the learner a steady target. Beyond the history it is forecast.
 */
export function fitTrend(
  observed: Observed,
  series: Int32Array,
  target: Float64Array,
  options: { readonly isLog: boolean; readonly withSeasons: boolean },
): { trend: Trend; training: Baseline } {
  const { shape, panel, table, timeline } = observed;
  const raw = gather(target, panel.order);
  // Sales and counts grow and swing by shares of themselves.
  const overall = mean(raw);
  const multiplies = !options.isLog && overall > 0 && raw.every((value) => value >= 0);
  const sizes = Float64Array.from(
    panel.starts.subarray(1),
    (_, each) => mean(partOf(panel, raw, each)) || 1e-3 * overall,
  );
  const shifts = multiplies ? shiftsOf(panel, raw, sizes) : undefined;
  const values = shifts ? raw.map((value, at) => Math.log(value + shifts[panel.series[at]])) : raw;
  // Large series matter more to the score, and are less noisy.
  const importance = sizes.map((size) => (multiplies ? power(size / overall, 0.75) : 1));

  const { seasons, effects, seasonal, explained, rest } = decompose(observed, values, importance);
  const [reach, week] = [shape.gap + shape.horizon, weekSteps(shape)];
  const past = smoothLevels(panel, rest, Math.max(reach / 4, week ?? 2));
  const distances = [...new Set(DISTANCES.map((share) => Math.max(share * reach, 1)))];
  const ahead = extrapolateLevels(
    { panel, values: rest, importance, shortest: week ? week / 3 : 0.5 },
    distances,
  );
  const trend = {
    curves: joinCurves(panel, past, distances, ahead),
    seasons: options.withSeasons ? seasons : [],
    effects,
    ...(shifts && { shifts }),
  };

  const levels = timeline.ticks.map((_, row) => levelAt(trend.curves, series[row], NaN));
  const added = new Float64Array(table.rows);
  panel.order.forEach((row, at) => {
    levels[row] = past[at];
    added[row] = explained[at] + (options.withSeasons ? seasonal[at] : 0);
  });
  return { trend, training: baselineOf(trend, series, levels, added) };
}
