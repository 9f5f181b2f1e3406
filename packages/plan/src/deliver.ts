import { type Hash, JobError } from "@foldfarm/formats";
import { type ContractOf, createJob, type NamedPredictions, type ShardOf } from "@foldfarm/jobs";
import { blendCandidates, type Blended } from "./blend.ts";
import { type Candidate, withBases } from "./candidate.ts";
import { savedChecks } from "./member-findings.ts";
import type { Scope } from "./scope.ts";
import { partsOf } from "./trainer.ts";

/** The report's curves and importances would not change visibly with more. */
const MOST_SEEDS_INSPECTED = 16;
const MOST_HISTORIES = 10;

function predictionsOf(candidates: readonly Candidate[], unseen: number): Promise<NamedPredictions[]> {
  return Promise.all(
    candidates.map(async (candidate) => ({
      name: candidate.name,
      predictions: await candidate.predict(unseen),
    })),
  );
}

function testsOf(candidates: readonly Candidate[], ids: readonly Hash[], { tables }: Scope) {
  return Promise.all(
    tables.tests.map(async ({ name }, index) => ({
      name,
      ids: ids[index],
      members: await predictionsOf(candidates, index),
    })),
  );
}

const candidatesOf = ({ used }: Blended): Candidate[] => used.map(({ candidate }) => candidate);
const standsOnImport = (candidate: Candidate): boolean =>
  withBases([candidate]).some(({ cells }) => cells.length === 0);

export async function inspectBlend(blended: Blended, scope: Scope): Promise<ContractOf<"inspect">["facts"]> {
  const { train, tests } = scope.tables;
  const { name, plugin } = train.facts.metric;
  const members = blended.used.map(({ candidate: { name, oof, cells }, weight }) => ({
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
      : { target: heldTarget, members: await predictionsOf(candidatesOf(blended), tests.length) };
  const job = createJob(
    "inspect",
    { metric: { name, plugin }, blend: blended.shard.facts.blend },
    { target, oof: blended.shard.blobs.oof, members, holdout },
  );
  return (await scope.farm.need(job)).facts;
}

/** Each member's score on the sealed rows. One that is not in the blend and cannot predict has none. */
export function holdoutScores({ candidates }: Blended, scope: Scope): Promise<(number | undefined)[]> {
  const { train, folds, tests } = scope.tables;
  const { target, heldTarget } = train.blobs;
  const { name, plugin } = train.facts.metric;
  const params = { metric: { name, plugin }, settings: scope.setup.experiment.ensemble };
  const scoreOf = async (candidate: Candidate) => {
    if (heldTarget === undefined) return undefined;
    try {
      const predictions = await candidate.predict(tests.length);
      const inputs = { target, folds: [...folds], oof: candidate.oof, heldTarget, predictions };
      return (await scope.farm.need(createJob("holdout", params, inputs))).facts.score;
    } catch (error) {
      if (!(error instanceof JobError)) throw error;
      scope.farm.note(`"${candidate.name}" has no hold-out score. ${error.message}`);
      return undefined;
    }
  };
  return Promise.all(candidates.map(scoreOf));
}

/** The submissions and the artifact, by their paths in the run's folder. */
export async function assembleFiles(
  blended: Blended,
  form: ShardOf<"form">,
  scope: Scope,
): Promise<Record<string, Hash>> {
  const { tables, farm } = scope;
  const { target, ids, layout } = tables.train.blobs;
  const { metric, prior } = tables.train.facts;
  const { folds } = scope.setup.experiment;
  const own = blended.candidates.filter((candidate) => !standsOnImport(candidate));
  const fallback =
    own.length > 0 && candidatesOf(blended).some(standsOnImport)
      ? await blendCandidates(own, scope)
      : undefined;
  const weights = new Map(blended.used.map(({ candidate, weight }) => [candidate.name, weight]));
  const kept = new Map(
    withBases([blended, fallback].flatMap((each) => (each ? candidatesOf(each) : []))).map((each) => [
      each.name,
      each,
    ]),
  );
  const members = await Promise.all(
    [...kept.values()].map((candidate) => candidate.describe(weights.get(candidate.name) ?? 0)),
  );

  const outcomeOf = ({ shard: { facts } }: Blended) => ({ blend: facts.blend, score: facts.score });
  const tests = await testsOf(
    candidatesOf(blended),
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
      members,
      ...outcomeOf(blended),
      ...(await savedChecks(candidatesOf(blended), scope)),
      withoutImports: fallback && outcomeOf(fallback),
    },
    { oof: blended.shard.blobs.oof, target, ids, layout, folds: [...tables.folds], tests },
  );
  return (await farm.need(job)).blobs;
}

export async function exportFiles(
  candidates: readonly Candidate[],
  scope: Scope,
): Promise<Record<string, Hash>> {
  const { tables, farm } = scope;
  const { target, ids, layout } = tables.train.blobs;
  const members = candidates.map(({ name, oof }) => ({ name, predictions: oof }));
  const tests = await testsOf(
    candidates,
    tables.tests.map((test) => test.ids),
    scope,
  );
  return (
    await farm.need(
      createJob("export", {}, { target, ids, layout, folds: [...tables.folds], members, tests }),
    )
  ).blobs;
}
