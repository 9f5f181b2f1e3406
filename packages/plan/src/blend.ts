import { outputCount } from "@foldfarm/core";
import type { Caps } from "@foldfarm/ensemble";
import { createJob, type ShardOf } from "@foldfarm/jobs";
import { type Candidate, lossOf } from "./candidate.ts";
import { optionalSteps } from "./optional-steps.ts";
import type { Scope } from "./scope.ts";

const MOST_CANDIDATES = 500;
const MOST_CANDIDATE_BYTES = 1.5 * 2 ** 30;

export interface Blended {
  /** In the order of the result's members. */
  readonly candidates: readonly Candidate[];
  readonly shard: ShardOf<"blend">;
  /** Those with a part in the blend. */
  readonly used: readonly { readonly candidate: Candidate; readonly weight: number }[];
}

/** As many as fit in memory together, lowest loss first, in their own order. A second copy of a member adds nothing. */
function shortlist(all: readonly Candidate[], { tables, farm }: Scope): readonly Candidate[] {
  const firsts = new Map(all.toReversed().map((candidate) => [candidate.oof, candidate]));
  const distinct = all.filter(
    (candidate) => !("run" in candidate.settings) || firsts.get(candidate.oof) === candidate,
  );
  const { rows, task } = tables.train.facts;
  const most = Math.min(
    MOST_CANDIDATES,
    Math.max(2, Math.floor(MOST_CANDIDATE_BYTES / (8 * rows * outputCount(task)))),
  );
  if (distinct.length <= most) return distinct;
  farm.note(`The blend takes ${most} members at most, so those with the highest losses are left out.`);
  const kept = new Set(distinct.toSorted((a, b) => lossOf(a) - lossOf(b)).slice(0, most));
  return distinct.filter((candidate) => kept.has(candidate));
}

export async function blendCandidates(
  all: readonly Candidate[],
  scope: Scope,
  caps?: Caps,
): Promise<Blended> {
  const { setup, tables, farm } = scope;
  const candidates = shortlist(all, scope);
  const { name, plugin } = tables.train.facts.metric;
  const job = createJob(
    "blend",
    {
      metric: { name, plugin },
      settings: setup.experiment.ensemble,
      steps: optionalSteps(candidates),
      caps,
    },
    {
      ...tables.ties,
      target: tables.train.blobs.target,
      folds: [...tables.folds],
      members: candidates.map(({ name, oof }) => ({ name, predictions: oof })),
    },
  );
  const shard = await farm.need(job);
  const { blend, members } = shard.facts;
  const used = candidates.flatMap((candidate, index) =>
    blend.members.includes(candidate.name) ? [{ candidate, weight: members[index].weight }] : [],
  );
  return { candidates, shard, used };
}
