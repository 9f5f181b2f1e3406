import type { Fold, FoldSettings } from "@foldfarm/core";
import { auditioner, loadMetric, selectRows } from "@foldfarm/fitting";
import type { Hash, MetricName, Training } from "@foldfarm/formats";
import type { JobKind, None } from "../job-kind.ts";
import type { Ties } from "../shared/inputs.ts";
import { readExamples } from "../shared/read-examples.ts";
import { trainingPolicy } from "../shared/training-policy.ts";

export interface AuditionJob {
  params: Training & { chosen: string[]; candidates: string[]; metric: MetricName; folds: FoldSettings };
  inputs: Ties & { table: Hash; target: Hash; fold?: Hash };
  blobs: None;
  /** Higher is better. Null where the metric is undefined. */
  facts: { merits: (number | null)[] };
}

/** Scores each candidate column beside the chosen ones, on inner folds of a fold's training rows. */
export const audition: JobKind<AuditionJob> = {
  version: 2,
  ...trainingPolicy,
  async run({ params, inputs }, blobs) {
    const { chosen, candidates, metric, folds, ...training } = params;
    const all = await readExamples(inputs, blobs);
    const rows = inputs.fold === undefined ? undefined : (await blobs.read<Fold>(inputs.fold)).train;
    const meritOf = auditioner({
      training,
      folds,
      metric: await loadMetric(metric),
      examples: rows ? selectRows(all, rows) : all,
    });
    const merits: (number | null)[] = [];
    for (const candidate of candidates) {
      const merit = await meritOf([...chosen, candidate]);
      merits.push(Number.isFinite(merit) ? merit : null);
    }
    return { blobs: {}, facts: { merits } };
  },
};
