import type { Fold, Target } from "@foldfarm/core";
import { fitBlendWithOof } from "@foldfarm/ensemble";
import type { Handler } from "@foldfarm/formats";
import { loadMetric } from "@foldfarm/pipeline";
import { readMembers } from "./average.ts";

export const blend: Handler<"blend"> = async ({ params, inputs }, blobs) => {
  const members = await readMembers(inputs.members, blobs);
  const { result, oof } = fitBlendWithOof({
    members: Array.from(members, ([name, oof]) => ({ name, oof })),
    target: await blobs.read<Target>(inputs.target),
    folds: await Promise.all(inputs.folds.map((hash) => blobs.read<Fold>(hash))),
    metric: await loadMetric(params.metric),
    settings: params.settings,
  });
  return { blobs: { oof: await blobs.write(oof()) }, facts: result };
};
