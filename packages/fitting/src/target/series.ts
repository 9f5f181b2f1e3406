import { applySeries, type FittedSeries, fitSeries, type SeriesRows } from "@foldfarm/series";
import type { SavedLog } from "./log.ts";
import type { TargetMapping, TargetTransform } from "./transform.ts";

interface SavedSeries extends SavedLog {
  readonly series?: FittedSeries;
  readonly compression?: unknown;
}

function mappingOf({ features, baseline, weights }: SeriesRows): TargetMapping {
  return {
    features,
    toLearner: (target) => ({
      ...target,
      ...(baseline && {
        values: target.values.map((value, at) => (value - baseline.values[at]) / baseline.units[at]),
      }),
      ...(weights && { weights: weights.map((weight, row) => weight * (target.weights?.[row] ?? 1)) }),
    }),
    fromLearner: (learnt) =>
      baseline
        ? {
            values: learnt.values.map((value, at) => baseline.values[at] + value * baseline.units[at]),
            sigma: learnt.sigma?.map((sigma, at) => sigma * baseline.units[at]),
          }
        : learnt,
  };
}

/** On a dated series, the learner gets the calendar and lags as further features, and learns what a baseline leaves. */
export const series: TargetTransform<SavedSeries, "series"> = {
  settings: ["series"],
  fit({ series: training }, { features, target }, { log, compression }) {
    if (!training) return undefined;
    const { fitted, ...rows } = fitSeries(
      training,
      features,
      target,
      log === true || compression !== undefined,
    );
    return { saved: { series: fitted }, mapping: mappingOf(rows) };
  },
  apply: (saved, rows) => saved.series && mappingOf(applySeries(saved.series, rows)),
};
