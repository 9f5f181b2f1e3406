/** Says which of the members' features helped, by pairing each member with one that is the same without them. */
import { type LearnerMember, listNames } from "@foldfarm/core";
import { parseMemberFeatures } from "@foldfarm/features";
import { type FeatureIdea, hashJson, JobError } from "@foldfarm/formats";
import { createJob } from "@foldfarm/jobs";
import { blendMembers } from "./blend.ts";
import type { FinishedMember } from "./finished-member.ts";
import type { Scope } from "./scope.ts";

interface Candidate {
  readonly member: FinishedMember;
  /** A hash of each of its features. */
  readonly features: readonly string[];
  /** A hash of all its other settings. */
  readonly rest: string;
  readonly hasRecipes: boolean;
}

function candidateOf(member: FinishedMember, settings: LearnerMember): Candidate {
  return {
    member,
    features: settings.features.map(hashJson),
    rest: hashJson({ ...settings, name: undefined, features: undefined }),
    hasRecipes: parseMemberFeatures(settings.features, "features").recipes.length > 0,
  };
}

/** Of the members that lack only some of this one's features, the one that lacks the fewest. */
function baselineOf({ features, rest }: Candidate, all: readonly Candidate[]): Candidate | undefined {
  return all
    .filter((other) => other.rest === rest && other.features.length < features.length)
    .filter((other) => other.features.every((feature) => features.includes(feature)))
    .sort((a, b) => b.features.length - a.features.length)
    .at(0);
}

async function tryIdea(
  member: FinishedMember,
  baseline: FinishedMember,
  scope: Scope,
): Promise<FeatureIdea[]> {
  const { tables, farm, setup } = scope;
  const { name, plugin } = tables.train.facts.metric;
  try {
    // Each is blended alone, which fits it a decision rule without the rows that score it.
    const [a, b] = await Promise.all([baseline, member].map((each) => blendMembers([each], scope)));
    const folds = tables.folds.slice(0, tables.folds.length / (setup.experiment.folds.repeats ?? 1));
    const job = createJob(
      "contrast",
      { metric: { name, plugin } },
      { target: tables.train.blobs.target, folds, blends: [a.shard.blobs, b.shard.blobs] },
    );
    const { paired } = (await farm.need(job)).facts;
    if (!paired) return [];
    const { difference, interval, better } = paired;
    const outcome = better === null ? "unclear" : (["hurt", "helped"] as const)[better];
    return [{ member: member.name, baseline: baseline.name, difference, interval, outcome }];
  } catch (error) {
    if (!(error instanceof JobError)) throw error;
    farm.note(`"${member.name}" could not be compared with "${baseline.name}". ${error.message}`);
    return [];
  }
}

/** `stated` names the members that the user wrote. The portfolio's variations are not ideas of theirs. */
export async function tryFeatureIdeas(
  finished: readonly FinishedMember[],
  stated: ReadonlySet<string>,
  scope: Scope,
): Promise<FeatureIdea[] | undefined> {
  const all = finished.flatMap((member) =>
    "learner" in member.settings && stated.has(member.name) ? [candidateOf(member, member.settings)] : [],
  );
  const pairs = all
    .filter(({ features }) => features.length > 0)
    .map((candidate) => ({ ...candidate, baseline: baselineOf(candidate, all)?.member }));
  const alone = pairs.filter(({ hasRecipes, baseline }) => hasRecipes && !baseline);
  if (alone.length > 0) {
    scope.farm.note(
      `To learn whether the recipes of ${listNames(alone.map(({ member }) => member.name))} help, add a member that ` +
        "is the same without them.",
    );
  }
  const ideas = await Promise.all(
    pairs.flatMap(({ member, baseline }) => (baseline ? [tryIdea(member, baseline, scope)] : [])),
  );
  return ideas.length > 0 ? ideas.flat() : undefined;
}
