import { artifactPaths, type Hash, JobError } from "@foldfarm/formats";
import { type ContractOf, createJob, type NamedPredictions, type ShardOf } from "@foldfarm/jobs";
import { blendMembers, type Blended } from "./blend.ts";
import { type FinishedMember, partsOf, withBases } from "./finished-member.ts";
import { savedChecks } from "./member-findings.ts";
import type { Scope } from "./scope.ts";
import { trainingCheck } from "./table-checks.ts";

/** The report's curves and importances would not change visibly with more seeds or histories than these. */
const MOST_SEEDS_INSPECTED = 16;
const MOST_HISTORIES = 10;

function predictionsOf(members: readonly FinishedMember[], unseen: number): Promise<NamedPredictions[]> {
  return Promise.all(
    members.map(async (member) => ({
      name: member.name,
      predictions: await member.predict(unseen),
    })),
  );
}

function testsOf(members: readonly FinishedMember[], ids: readonly Hash[], { tables }: Scope) {
  return Promise.all(
    tables.tests.map(async ({ name }, index) => ({
      name,
      ids: ids[index],
      members: await predictionsOf(members, index),
    })),
  );
}

const usedMembers = ({ used }: Blended): FinishedMember[] => used.map(({ member }) => member);
const standsOnImport = (member: FinishedMember): boolean =>
  withBases([member]).some(({ cells }) => cells.length === 0);

export async function inspectBlend(blended: Blended, scope: Scope): Promise<ContractOf<"inspect">["facts"]> {
  const { train, tests } = scope.tables;
  const { name, plugin } = train.facts.metric;
  const members = blended.used.map(({ member: { name, oof, cells }, weight }) => ({
    name,
    weight,
    predictions: oof,
    histories: cells.slice(0, MOST_HISTORIES).map(({ shard }) => shard.blobs.history),
    seeds: [...new Set(cells.map(({ seed }) => seed))]
      .slice(0, MOST_SEEDS_INSPECTED)
      .map((seed) => partsOf(cells.filter((cell) => cell.seed === seed))),
  }));
  const { target, heldTarget } = train.blobs;
  const holdout =
    heldTarget === undefined
      ? undefined
      : { target: heldTarget, members: await predictionsOf(usedMembers(blended), tests.length) };
  const job = createJob(
    "inspect",
    { metric: { name, plugin }, blend: blended.shard.facts.blend },
    { target, oof: blended.shard.blobs.oof, members, holdout },
  );
  return (await scope.farm.need(job)).facts;
}

/** Each member's score on the hold-out. A member outside the blend that fails to predict gets no score. */
export function holdoutScores({ members }: Blended, scope: Scope): Promise<(number | undefined)[]> {
  const { train, folds, tests } = scope.tables;
  const { target, heldTarget } = train.blobs;
  const { name, plugin } = train.facts.metric;
  const params = { metric: { name, plugin }, settings: scope.setup.experiment.ensemble };
  const scoreOf = async (member: FinishedMember) => {
    if (heldTarget === undefined) return undefined;
    try {
      const predictions = await member.predict(tests.length);
      const inputs = { target, folds: [...folds], oof: member.oof, heldTarget, predictions };
      return (await scope.farm.need(createJob("holdout", params, inputs))).facts.score;
    } catch (error) {
      if (!(error instanceof JobError)) throw error;
      scope.farm.note(`"${member.name}" has no hold-out score. ${error.message}`);
      return undefined;
    }
  };
  return Promise.all(members.map(scoreOf));
}

/** What `foldfarm compare` needs besides the OOF predictions. */
async function scoredRowsOf({ shard: { blobs } }: Blended, scope: Scope): Promise<Hash> {
  const rowHashes = (await trainingCheck(scope))?.blobs.rowHashes;
  if (rowHashes === undefined) return blobs.scored;
  return (await scope.farm.need(createJob("keepScored", {}, { scored: blobs.scored, rowHashes }))).blobs
    .scored;
}

/** The submissions and the artifact, by their paths in the run's folder. */
export async function assembleFiles(
  blended: Blended,
  form: ShardOf<"form">,
  calibration: Hash,
  scope: Scope,
): Promise<Record<string, Hash>> {
  const { tables, farm } = scope;
  const { target, ids, layout } = tables.train.blobs;
  const { metric, prior } = tables.train.facts;
  const { folds } = scope.setup.experiment;
  const own = blended.members.filter((member) => !standsOnImport(member));
  const fallback =
    own.length > 0 && usedMembers(blended).some(standsOnImport) ? await blendMembers(own, scope) : undefined;
  const weights = new Map(blended.used.map(({ member, weight }) => [member.name, weight]));
  const kept = new Map(
    withBases([blended, fallback].flatMap((each) => (each ? usedMembers(each) : []))).map((each) => [
      each.name,
      each,
    ]),
  );
  const entries = await Promise.all(
    [...kept.values()].map((member) => member.describe(weights.get(member.name) ?? 0)),
  );

  const outcomeOf = ({ shard: { facts } }: Blended) => ({ blend: facts.blend, score: facts.score });
  const tests = await testsOf(
    usedMembers(blended),
    tables.tests.map((_, index) => form.blobs[`ids${index}`]),
    scope,
  );
  const job = createJob(
    "assemble",
    {
      metric: metric.name,
      prior,
      folds: folds.file === undefined ? folds : undefined,
      submission: form.facts.form,
      members: entries,
      ...outcomeOf(blended),
      ...(await savedChecks(usedMembers(blended), scope)),
      calibration,
      withoutImports: fallback && outcomeOf(fallback),
    },
    { oof: blended.shard.blobs.oof, target, ids, layout, folds: [...tables.folds], tests },
  );
  const [{ blobs }, scored] = await Promise.all([farm.need(job), scoredRowsOf(blended, scope)]);
  return { ...blobs, [artifactPaths.scored]: scored };
}

export async function exportFiles(
  members: readonly FinishedMember[],
  scope: Scope,
): Promise<Record<string, Hash>> {
  const { tables, farm } = scope;
  const { target, ids, layout } = tables.train.blobs;
  const oofs = members.map(({ name, oof }) => ({ name, predictions: oof }));
  const tests = await testsOf(
    members,
    tables.tests.map((test) => test.ids),
    scope,
  );
  return (
    await farm.need(
      createJob("export", {}, { target, ids, layout, folds: [...tables.folds], members: oofs, tests }),
    )
  ).blobs;
}
