import type { EnsembleSettings, Fold, Target } from "@foldfarm/core";
import {
  type BlendInput,
  type BlendResult,
  type Caps,
  fitBlendWithOof,
  type OptionalStep,
} from "@foldfarm/ensemble";
import { loadMetric } from "@foldfarm/fitting";
import type { Hash, MetricName } from "@foldfarm/formats";
import type { Blobs, JobKind } from "../job-kind.ts";
import type { NamedPredictions, Ties } from "../shared/inputs.ts";
import { withTies } from "../shared/read-examples.ts";
import { readMembers } from "../shared/read-predictions.ts";

export interface BlendJob {
  params: { metric: MetricName; settings: EnsembleSettings; steps?: OptionalStep[]; caps?: Caps };
  inputs: Ties & { target: Hash; folds: Hash[]; members: NamedPredictions[] };
  blobs: { oof: Hash; scored: Hash };
  facts: BlendResult;
}

export async function readBlendInput(
  { params, inputs }: Pick<BlendJob, "params" | "inputs">,
  blobs: Blobs,
): Promise<BlendInput> {
  const members = await readMembers(inputs.members, blobs);
  return {
    members: Array.from(members, ([name, oof]) => ({ name, oof })),
    target: await withTies(await blobs.read<Target>(inputs.target), inputs, blobs),
    folds: await Promise.all(inputs.folds.map((hash) => blobs.read<Fold>(hash))),
    metric: await loadMetric(params.metric),
    settings: params.settings,
    steps: params.steps,
    caps: params.caps,
  };
}

/** Chooses and scores a blend from the members' out-of-fold predictions. */
export const blend: JobKind<BlendJob> = {
  version: 6,
  role: "aggregator",
  engine: ({ metric }) => metric.plugin,
  async run(job, blobs) {
    const { result, oof, scored } = fitBlendWithOof(await readBlendInput(job, blobs));
    return { blobs: { oof: await blobs.write(oof()), scored: await blobs.write(scored) }, facts: result };
  },
};
