import {
  anchorMetric,
  type EnsembleSettings,
  type Fold,
  type Predictions,
  type Target,
} from "@foldfarm/core";
import { applyBlend, chooseBlend, scorePredictions } from "@foldfarm/ensemble";
import { loadMetric } from "@foldfarm/fitting";
import type { Hash, MetricName } from "@foldfarm/formats";
import type { JobKind, None } from "../job-kind.ts";

export interface HoldoutJob {
  params: { metric: MetricName; settings: EnsembleSettings };
  inputs: { target: Hash; folds: Hash[]; oof: Hash; heldTarget: Hash; predictions: Hash };
  blobs: None;
  facts: { score?: number };
}

const NAME = "member";

/** Scores one member on the hold-out, with a decision rule that is fitted to its out-of-fold predictions. */
export const holdout: JobKind<HoldoutJob> = {
  version: 2,
  role: "aggregator",
  engine: ({ metric }) => metric.plugin,
  async run({ params, inputs }, blobs) {
    const target = await blobs.read<Target>(inputs.target);
    const metric = await loadMetric(params.metric);
    const blend = chooseBlend({
      members: [{ name: NAME, oof: await blobs.read<Predictions>(inputs.oof) }],
      target,
      folds: await Promise.all(inputs.folds.map((hash) => blobs.read<Fold>(hash))),
      metric,
      settings: { ...params.settings, combiners: ["best"] },
    });
    const held = applyBlend(blend, new Map([[NAME, await blobs.read<Predictions>(inputs.predictions)]]));
    const truth = await blobs.read<Target>(inputs.heldTarget);
    const score = scorePredictions(anchorMetric(metric, target), blend.decision, held, truth);
    return { blobs: {}, facts: { score: Number.isFinite(score) ? score : undefined } };
  },
};
