import type { Hash } from "@foldfarm/formats";
import { type ContractOf, createJob, type Parts } from "@foldfarm/jobs";
import type { Scope } from "./scope.ts";

export type Comparison = ContractOf<"compare">["facts"];

/** Compares two sets of predictions on the rows that both cover. Without a rival, only `loss` is meaningful. */
export async function compareWith(
  rival: Hash | undefined,
  contender: Parts,
  { tables, farm }: Scope,
): Promise<Comparison> {
  const job = createJob(
    "compare",
    { metric: tables.train.facts.metric },
    { target: tables.train.blobs.target, groups: tables.ties.groups, contender, rival },
  );
  return (await farm.need(job)).facts;
}

/** The share of the rival's loss that blending the contender in removes. */
export function gainOf({ blendLoss, rivalLoss }: Comparison): number {
  return rivalLoss > 0 ? 1 - blendLoss / rivalLoss : 0;
}
