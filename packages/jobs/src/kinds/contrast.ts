import {
  allRows,
  anchorMetric,
  type Fold,
  gatherPredictions,
  type Predictions,
  selectTarget,
  type Target,
} from "@foldfarm/core";
import { type PairedDifference, pairedDifference, type ScoredRows } from "@foldfarm/ensemble";
import { loadMetric } from "@foldfarm/fitting";
import type { Hash, MetricName } from "@foldfarm/formats";
import type { JobKind, None } from "../job-kind.ts";
import type { BlendJob } from "./blend.ts";

export interface ContrastJob {
  params: { metric: MetricName };
  /** `folds` are those of one draw. */
  inputs: { target: Hash; folds: Hash[]; blends: [BlendJob["blobs"], BlendJob["blobs"]] };
  blobs: None;
  facts: { paired?: PairedDifference };
}

/** The paired difference between two blends of one run, which have scored the same rows. */
export const contrast: JobKind<ContrastJob> = {
  version: 1,
  role: "aggregator",
  engine: ({ metric }) => metric.plugin,
  async run({ params, inputs }, blobs) {
    const whole = await blobs.read<Target>(inputs.target);
    const { rows, weights, groups, times } = await blobs.read<ScoredRows>(inputs.blends[0].scored);
    const answersOf = async ({ oof, scored }: BlendJob["blobs"]) => {
      const predictions = await blobs.read<Predictions>(oof);
      const { labels = new Int32Array(rows.length) } = await blobs.read<ScoredRows>(scored);
      return { ...gatherPredictions(predictions, rows), labels };
    };
    const folds = [];
    for (const hash of inputs.folds) {
      const isValid = new Set((await blobs.read<Fold>(hash)).valid);
      folds.push(allRows(rows.length).filter((place) => isValid.has(rows[place])));
    }
    const paired = pairedDifference({
      metric: anchorMetric(await loadMetric(params.metric), whole),
      target: { ...selectTarget(whole, rows), weights, groups, times },
      answers: [await answersOf(inputs.blends[0]), await answersOf(inputs.blends[1])],
      folds: [folds.filter(({ length }) => length > 0)],
    });
    return { blobs: {}, facts: { paired } };
  },
};
