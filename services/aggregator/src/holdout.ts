import { anchorMetric, type Fold, type Predictions, type Target } from "@foldfarm/core";
import { applyBlend, chooseBlend, scorePredictions } from "@foldfarm/ensemble";
import { loadMetric } from "@foldfarm/fitting";
import type { Handler } from "@foldfarm/formats";

const NAME = "member";

export const holdout: Handler<"holdout"> = async ({ params, inputs }, blobs) => {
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
};
