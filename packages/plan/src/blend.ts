import { type EnsembleSettings, outputCount } from "@foldfarm/core";
import type { Caps } from "@foldfarm/ensemble";
import { createJob, type ContractOf, type ShardOf } from "@foldfarm/jobs";
import { type FinishedMember, lossOf } from "./finished-member.ts";
import { optionalSteps } from "./optional-steps.ts";
import type { Scope } from "./scope.ts";

const MOST_MEMBERS = 500;
const MOST_MEMBER_BYTES = 1.5 * 2 ** 30;

export interface Blended {
  /** In the order of the shard's `members`. */
  readonly members: readonly FinishedMember[];
  readonly shard: ShardOf<"blend">;
  /** The members that the blend uses. */
  readonly used: readonly { readonly member: FinishedMember; readonly weight: number }[];
}

/**
 * The members to blend, in their given order. An earlier run's copy of another member is left out. If the rest do not
 * fit in memory together, those with the lowest losses are kept.
 */
function shortlist(all: readonly FinishedMember[], { tables, farm }: Scope): readonly FinishedMember[] {
  const firsts = new Map(all.toReversed().map((member) => [member.oof, member]));
  const distinct = all.filter((member) => !("run" in member.settings) || firsts.get(member.oof) === member);
  const { rows, task } = tables.train.facts;
  const most = Math.min(
    MOST_MEMBERS,
    Math.max(2, Math.floor(MOST_MEMBER_BYTES / (8 * rows * outputCount(task)))),
  );
  if (distinct.length <= most) return distinct;
  farm.note(`The blend takes ${most} members at most, so those with the highest losses are left out.`);
  const kept = new Set(distinct.toSorted((a, b) => lossOf(a) - lossOf(b)).slice(0, most));
  return distinct.filter((member) => kept.has(member));
}

/** Forecasts of a series are weighed by their errors, unless the user has named combiners. */
export function ensembleFor(members: readonly FinishedMember[], { setup, tables }: Scope): EnsembleSettings {
  const { ensemble } = setup.experiment;
  const isSeries = tables.series && !tables.series.isCrowded && tables.train.facts.task.kind === "regression";
  const hasForecasts = members
    .flatMap(({ settings }) =>
      "run" in settings ? (setup.earlier![settings.run].experiment.members ?? []) : settings,
    )
    .some((settings) => "learner" in settings && settings.series);
  return isSeries && hasForecasts && !ensemble.combiners
    ? { ...ensemble, combiners: ["by_error"] }
    : ensemble;
}

export function blendInputs(
  members: readonly FinishedMember[],
  { tables }: Scope,
): ContractOf<"blend">["inputs"] {
  return {
    ...tables.ties,
    target: tables.train.blobs.target,
    folds: [...tables.folds],
    members: members.map(({ name, oof }) => ({ name, predictions: oof })),
  };
}

export async function blendMembers(
  all: readonly FinishedMember[],
  scope: Scope,
  caps?: Caps,
): Promise<Blended> {
  const { tables, farm } = scope;
  const members = shortlist(all, scope);
  const { name, plugin } = tables.train.facts.metric;
  const job = createJob(
    "blend",
    {
      metric: { name, plugin },
      settings: ensembleFor(members, scope),
      steps: optionalSteps(members),
      caps,
    },
    blendInputs(members, scope),
  );
  const shard = await farm.need(job);
  const { blend, members: results } = shard.facts;
  const used = members.flatMap((member, index) =>
    blend.members.includes(member.name) ? [{ member, weight: results[index].weight }] : [],
  );
  return { members, shard, used };
}
