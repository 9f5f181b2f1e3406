import type { Fold, Target } from "@foldfarm/core";
import { fitBlendWithOof } from "@foldfarm/ensemble";
import { loadMetric } from "@foldfarm/fitting";
import type { Handler } from "@foldfarm/formats";
import { withTies } from "@foldfarm/validation";
import { readMembers } from "./average.ts";

export const blend: Handler<"blend"> = async ({ params, inputs }, blobs) => {
  const members = await readMembers(inputs.members, blobs);
  const { result, oof } = fitBlendWithOof({
    members: Array.from(members, ([name, oof]) => ({ name, oof })),
    target: await withTies(await blobs.read<Target>(inputs.target), inputs, blobs),
    folds: await Promise.all(inputs.folds.map((hash) => blobs.read<Fold>(hash))),
    metric: await loadMetric(params.metric),
    settings: params.settings,
    steps: params.steps,
    caps: params.caps,
  });
  return { blobs: { oof: await blobs.write(oof()) }, facts: result };
};
