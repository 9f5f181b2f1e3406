import {
  type Experiment,
  type FoldSettings,
  InputError,
  lengthOf,
  matchName,
  statesKindOfFolds,
} from "@foldfarm/core";
import { createJob, type ShardOf } from "@foldfarm/jobs";
import { describeSeries, type SeriesShape } from "@foldfarm/series";
import type { Farm } from "./farm.ts";

/** A stated series is validated forward in its time, unless the user has asked for another kind of folds. */
export function foldsForSeries({ data: { series }, folds }: Experiment): FoldSettings {
  if (!series || statesKindOfFolds({ ...folds, group: undefined })) return folds;
  return { ...folds, time: series.time, horizon: series.horizon };
}

/** How the rows form series, if the user says that they do or the folds go forward in one of the features. */
export async function findSeries(
  { data, folds }: Experiment,
  { blobs, facts }: ShardOf<"prepare">,
  farm: Farm,
): Promise<SeriesShape | undefined> {
  const features = facts.columns.map(({ name }) => name);
  const spelled = (name: string): string => matchName(name, features) ?? name;
  const foldTime = folds.time && spelled(folds.time);
  const stated = data.series ?? (foldTime && features.includes(foldTime) && { time: foldTime });
  if (!stated) return undefined;
  const spans: Partial<FoldSettings> = foldTime === spelled(stated.time) ? folds : {};
  const horizon = stated.horizon ?? spans.horizon ?? "even";
  const hints = {
    time: spelled(stated.time),
    keys: stated.keys?.map(spelled),
    within: stated.within && spelled(stated.within),
    period: stated.period,
    horizon: horizon === "even" ? undefined : lengthOf(horizon),
    gap: lengthOf(spans.gap ?? 0),
  };
  const { shape } = (
    await farm.need(createJob("findSeries", hints, { table: blobs.table, layout: blobs.layout }))
  ).facts;
  if (shape) farm.note(`${describeSeries(shape)}${data.series ? "" : ' "data.series" overrides this.'}`);
  else if (data.series) {
    throw new InputError(
      `"data.series" describes no series that has rows at two different values of ${JSON.stringify(stated.time)}. ` +
        'Name fewer "keys", or another "time".',
    );
  }
  return shape;
}
