import type { Fold, FoldSettings } from "@foldfarm/core";
import { columnScorer, loadMetric, selectRows } from "@foldfarm/fitting";
import type { Hash, MetricName, Training } from "@foldfarm/formats";
import type { JobKind, None } from "../job-kind.ts";
import type { Ties } from "../shared/inputs.ts";
import { readExamples } from "../shared/read-examples.ts";
import { onThreads, trainingPolicy } from "../shared/training-policy.ts";

export interface ScoreColumnsJob {
  params: Training & { chosen: string[]; candidates: string[]; metric: MetricName; folds: FoldSettings };
  inputs: Ties & { table: Hash; target: Hash; fold?: Hash; textColumns?: Hash };
  blobs: None;
  /** Each candidate's score. Higher is better, and null means that the metric is undefined. */
  facts: { merits: (number | null)[] };
}

/** For forward selection, scores each candidate column together with those already chosen, on inner folds. */
export const scoreColumns: JobKind<ScoreColumnsJob> = {
  version: 2,
  ...trainingPolicy,
  async run({ params, inputs }, blobs, threads) {
    const { chosen, candidates, metric, folds, ...training } = params;
    const all = await readExamples(inputs, blobs);
    const rows = inputs.fold === undefined ? undefined : (await blobs.read<Fold>(inputs.fold)).train;
    const scoreOf = columnScorer({
      training: onThreads(training, threads),
      folds,
      metric: await loadMetric(metric),
      examples: rows ? selectRows(all, rows) : all,
    });
    const merits: (number | null)[] = [];
    for (const candidate of candidates) {
      const merit = await scoreOf([...chosen, candidate]);
      merits.push(Number.isFinite(merit) ? merit : null);
    }
    return { blobs: {}, facts: { merits } };
  },
};
