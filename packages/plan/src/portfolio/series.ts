import type { Scope } from "../scope.ts";
import type { Tables } from "../tables.ts";
import type { LearnerPreset } from "./presets.ts";
import type { View } from "./views.ts";

/** A preset, and the view that it trains on. */
export type Pairing = readonly [LearnerPreset, View];

const HALF_LIFE = 0.4;
/** Trying every view of a large table would leave little of a budget for the members that follow. */
const LARGE_TABLE = { rows: 200_000, views: 2 };
const FLOOR_LEARNER = "constant";

const viewOf = (name: string, series: View["series"]): View => ({ name, transforms: [], series });

/** The ways to treat a dated series, the likeliest to suit first. Any other table has none. */
export function seriesViews({ series, train }: Tables): View[] {
  if (!series) return [];
  if (train.facts.task.kind !== "regression")
    return [viewOf("+lags", { baseline: "none", lags: true, halfLife: HALF_LIFE })];
  const views = [
    viewOf("+seasonal", { baseline: "seasonal" }),
    viewOf("+lags", { baseline: "recent", lags: true, halfLife: HALF_LIFE }),
    viewOf("+trend", { baseline: "trend" }),
    viewOf("+calendar", { baseline: "none", halfLife: HALF_LIFE }),
  ];
  return train.facts.rows > LARGE_TABLE.rows ? views.slice(0, LARGE_TABLE.views) : views;
}

/** The simple forecasts that any other member has to beat. */
export function seriesFloors({ setup, tables }: Scope): Pairing[] {
  const isAllowed = setup.experiment.portfolio?.learners?.includes(FLOOR_LEARNER) ?? true;
  if (!tables.series || tables.train.facts.task.kind !== "regression" || !isAllowed) return [];
  const presetOf = (name: string) => ({ name, learner: FLOOR_LEARNER, params: () => ({}), worth: 0.7 });
  return [
    [presetOf("seasonal-trend"), viewOf("", { baseline: "seasonal" })],
    [presetOf("seasonal-naive"), viewOf("", { baseline: "naive" })],
  ];
}

/** Without a budget: the first preset tries every view of the series, and the second the likeliest. */
export function quickSeriesMembers(presets: readonly LearnerPreset[], scope: Scope): Pairing[] {
  const views = seriesViews(scope.tables);
  const learners = presets.filter(({ learner, needs }) => learner !== FLOOR_LEARNER && !needs).slice(0, 2);
  return [
    ...learners.flatMap((preset, index) =>
      (index === 0 ? views : views.slice(0, 1)).map((view): Pairing => [preset, view]),
    ),
    ...seriesFloors(scope),
  ];
}
