import { hasOppositePositive, InputError, positiveClass } from "@foldfarm/core";
import type { Hash } from "@foldfarm/formats";
import { createJob } from "@foldfarm/jobs";
import type { Candidate } from "./candidate.ts";
import type { Farm } from "./farm.ts";
import type { Scope } from "./scope.ts";
import { prepareTables, rowsHash, type TestUpload, testUploads } from "./tables.ts";

/** What an earlier run had to say of its own files was said when it ran. */
export const silenced = (farm: Farm): Farm => ({ ...farm, note: () => undefined, report: () => undefined });

/** Runs that differ only in their positive class have the same rows, once the earlier one is read as the host is. */
async function hasHostsRows({ setup, tables }: Scope, host: Scope): Promise<boolean> {
  const { task } = host.tables.train.facts;
  if (!hasOppositePositive(tables.train.facts.task, task)) return rowsHash(tables) === rowsHash(host.tables);
  const { experiment } = setup;
  const data = { ...experiment.data, positive: positiveClass(task) };
  const swapped = await prepareTables(
    { ...setup, experiment: { ...experiment, data } },
    [],
    silenced(host.farm),
  );
  return rowsHash(swapped) === rowsHash(host.tables);
}

/**
 * A member with `pseudoLabel` learnt from its own run's test files. It must be planned with those again, whatever
 * it now predicts, or it would be another member and would have to train.
 */
async function withOwnTests(scope: Scope): Promise<Scope> {
  const { setup, tables } = scope;
  if (!setup.experiment.members?.some((member) => "learner" in member && member.pseudoLabel)) return scope;
  const farm = silenced(scope.farm);
  const own = await prepareTables(setup, await testUploads(setup, farm), farm);
  return {
    ...scope,
    tables: { ...tables, unseen: [...tables.unseen, ...own.tests] },
    ownTests: own.tests.map((_, test) => tables.unseen.length + test),
  };
}

/** The scope in which an earlier run's members are planned again, to predict the host's test files. */
export async function earlierScope(run: string, tests: readonly TestUpload[], host: Scope): Promise<Scope> {
  const { farm } = host;
  const setup = host.setup.earlier![run];
  const tables = await prepareTables(setup, tests, silenced(farm));
  // The findings that its members bring are reported once it is known that they join.
  const report: Farm["report"] = (finding) => void (finding.code === "checks-failed" && farm.report(finding));
  const scope = { setup, tables, farm: { ...farm, report }, prefix: `${host.prefix}${run}/` };
  if (!(await hasHostsRows(scope, host))) {
    throw new InputError(
      `Run ${run} has other training rows or another target than this run. Blend runs of one table.`,
    );
  }
  return withOwnTests(scope);
}

/** An earlier run's member, with its predictions in the host's class order. */
export async function inHostsOrder(candidate: Candidate, earlier: Scope, host: Scope): Promise<Candidate> {
  if (!hasOppositePositive(earlier.tables.train.facts.task, host.tables.train.facts.task)) return candidate;
  const scheduling = { place: { member: candidate.name } };
  const swap = async (predictions: Hash): Promise<Hash> =>
    (await host.farm.need(createJob("swap", {}, { predictions }), scheduling)).blobs.predictions;
  const cells = candidate.cells.map(async ({ shard, ...cell }) => ({
    ...cell,
    shard: { ...shard, blobs: { ...shard.blobs, oof: await swap(shard.blobs.oof) } },
  }));
  return {
    ...candidate,
    cells: await Promise.all(cells),
    oof: await swap(candidate.oof),
    predict: async (...what) => swap(await candidate.predict(...what)),
  };
}
