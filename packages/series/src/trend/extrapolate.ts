import { countUpTo, mean, power } from "@foldfarm/core";
import { type Panel, partOf } from "../panel.ts";
import { RunningLine } from "./smooth.ts";

const MEANS = 7;
/** The half-lives of the slopes, as shares of the history's length. */
const SLOPE_HALF_LIVES = [0.03, 0.12, 1];
/** A slope that fades is followed, in all, for this share of the history's length. */
const SLOPE_REACH = 0.2;
/** Rules are tried from so many origins, spread over the later half of the history. */
const ORIGINS = 24;
/** More series than this add time, and do not change which rules do best. */
const MOST_TRIED_SERIES = 400;

/** What a series' past says at one moment. */
interface State {
  readonly series: number;
  /** Of its latest row. */
  readonly tick: number;
  readonly means: readonly number[];
  readonly ages: readonly number[];
  readonly slopes: readonly number[];
}

/** A way to forecast the level: one of the means, carried on by a share of a slope of the series or of the panel. */
interface Rule {
  readonly mean: number;
  readonly slope: number;
  readonly share: number;
  readonly fades: boolean;
}

const SLOPE_USES = [
  { share: 0, fades: true },
  { share: 0.5, fades: true },
  { share: 1, fades: true },
  { share: 1, fades: false },
];

const RULES: readonly Rule[] = Array.from({ length: MEANS }).flatMap((_, mean) =>
  [...SLOPE_HALF_LIVES, ...SLOPE_HALF_LIVES].flatMap((__, slope) =>
    SLOPE_USES.map((use) => ({ mean, slope, ...use })),
  ),
);

export interface Levels {
  readonly panel: Panel;
  /** The target at each place, less its seasons. */
  readonly values: Float64Array;
  /** How much each series counts. */
  readonly importance: Float64Array;
  /** The shortest half-life of a mean, in steps. */
  readonly shortest: number;
}

const spanOf = ({ first, last }: Panel): number => last - first + 1;

/** For each origin, the states of the chosen series that have begun. The panel's mean slopes follow a series' own. */
function statesAt(
  { panel, values, importance, shortest }: Levels,
  origins: readonly number[],
  stride: number,
): State[][] {
  const span = spanOf(panel);
  const ratio = power(Math.max(span / 2 / shortest, 1), 1 / (MEANS - 1));
  const states = origins.map((): State[] => []);
  for (let series = 0; series < importance.length; series += stride) {
    const means = Array.from({ length: MEANS }, (_, at) => new RunningLine(shortest * power(ratio, at)));
    const slopes = SLOPE_HALF_LIVES.map((share) => new RunningLine(Math.max(share * span, 1.5)));
    const lines = [...means, ...slopes];
    const [ticks, own] = [partOf(panel, panel.ticks, series), partOf(panel, values, series)];
    let at = 0;
    origins.forEach((origin, index) => {
      for (; at < ticks.length && ticks[at] <= origin; at++)
        for (const line of lines) {
          if (at > 0) line.move(ticks[at] - ticks[at - 1]);
          line.add(own[at]);
        }
      if (at === 0) return;
      states[index].push({
        series,
        tick: ticks[at - 1],
        means: means.map((line) => line.mean),
        ages: means.map((line) => line.age),
        slopes: slopes.map((line) => line.slope),
      });
    });
  }
  return states.map((all) => {
    const total = (term: (state: State) => number): number =>
      all.reduce((sum, state) => sum + importance[state.series] * term(state), 0);
    const shared = SLOPE_HALF_LIVES.map((_, at) => total(({ slopes }) => slopes[at]) / total(() => 1));
    return all.map((state) => ({ ...state, slopes: [...state.slopes, ...shared] }));
  });
}

function forecasts({ means, ages, slopes }: State, distance: number, span: number): number[] {
  const followed = SLOPE_REACH * span * (1 - Math.exp(-distance / (SLOPE_REACH * span)));
  return RULES.map(
    (rule) =>
      means[rule.mean] +
      rule.share * slopes[rule.slope] * (ages[rule.mean] + (rule.fades ? followed : distance)),
  );
}

/** Each rule's weight for forecasts `distance` steps ahead, from its errors at the earlier origins. */
function weighRules(
  levels: Levels,
  origins: readonly number[],
  states: readonly State[][],
  distance: number,
): number[] {
  const { panel, values, importance } = levels;
  const span = spanOf(panel);
  const tried = Math.min(distance, span / 3);
  const errors = RULES.map(() => 0);
  origins.forEach((origin, index) => {
    for (const state of states[index]) {
      const ticks = partOf(panel, panel.ticks, state.series);
      const [from, to] = [0.5, 1.25].map((share) => countUpTo(ticks, origin + share * tried));
      if (to === from) continue;
      const truth = mean(partOf(panel, values, state.series).subarray(from, to));
      // The latest origin counts five times as much as the earliest.
      const weight = importance[state.series] * (to - from) * (1 + (4 * index) / ORIGINS);
      forecasts(state, mean(ticks.subarray(from, to)) - state.tick, span).forEach(
        (forecast, rule) => (errors[rule] += weight * (forecast - truth) ** 2),
      );
    }
  });
  // The more separate trials the errors rest on, the more a small difference between them means.
  const trials = Math.min(span / tried, ORIGINS) * power(Math.min(importance.length, 100), 0.25);
  const least = Math.min(...errors);
  const weights = errors.map((error) => (error > 0 ? power(least / error, trials / 4) : 1));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/**
 * Forecasts each series' level at the given distances after its last row. Many simple rules are tried from earlier
 * origins, and averaged by how well they did at each distance. So a level that wanders is forecast from its latest
 * values, one that returns to its mean from a long average, and a slope counts as far as slopes have lasted before.
 */
export function extrapolateLevels(levels: Levels, distances: readonly number[]): number[][] {
  const { panel, importance } = levels;
  const span = spanOf(panel);
  const origins = Array.from({ length: ORIGINS }, (_, at) =>
    Math.round(panel.last - (span / 2) * (1 - at / ORIGINS)),
  );
  const earlier = statesAt(levels, origins, Math.ceil(importance.length / MOST_TRIED_SERIES));
  const mixes = distances.map((distance) => weighRules(levels, origins, earlier, distance));
  return statesAt(levels, [panel.last], 1)[0].map((state) =>
    distances.map((distance, at) =>
      forecasts(state, distance, span).reduce((sum, forecast, rule) => sum + mixes[at][rule] * forecast, 0),
    ),
  );
}
