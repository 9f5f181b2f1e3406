import { hasOppositePositive, InputError, positiveClass } from "@foldfarm/core";
import type { Hash } from "@foldfarm/formats";
import { createJob } from "@foldfarm/jobs";
import { withEmbeddings } from "./embeddings.ts";
import type { FinishedMember } from "./finished-member.ts";
import type { Farm } from "./farm.ts";
import { labelOf } from "./run-labels.ts";
import type { Scope } from "./scope.ts";
import { prepareTables, rowsHash, type TestUpload, testUploads } from "./tables.ts";

/** A farm that drops notes and findings, for planning work that the user has been told about before. */
export const silenced = (farm: Farm): Farm => ({ ...farm, note: () => undefined, report: () => undefined });

/**
 * Whether an earlier run trained on the same rows as the host, which is the run that blends it. If their positive
 * classes differ, the earlier run's table is first read again with the host's.
 */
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
 * A member with `pseudoLabel` learnt from its own run's test files. It must be planned with those files again,
 * whichever it now predicts. Otherwise its jobs would have other hashes, and it would have to train again.
 */
export async function withOwnTests(scope: Scope): Promise<Scope> {
  const { setup, tables } = scope;
  if (!setup.experiment.members?.some((member) => "learner" in member && member.pseudoLabel)) return scope;
  const farm = silenced(scope.farm);
  const own = await withEmbeddings(
    await prepareTables(setup, await testUploads(setup, farm), farm),
    setup,
    farm,
  );
  return {
    ...scope,
    tables: { ...tables, unseen: [...tables.unseen, ...own.unseen.slice(0, own.tests.length)] },
    ownTests: own.tests.map((_, test) => tables.unseen.length + test),
  };
}

/** The scope in which an earlier run's members are planned again, to predict the host's test files. */
export async function earlierScope(run: string, tests: readonly TestUpload[], host: Scope): Promise<Scope> {
  const { farm } = host;
  const setup = host.setup.earlier![run];
  const tables = await withEmbeddings(
    await prepareTables(setup, tests, silenced(farm)),
    setup,
    silenced(farm),
  );
  // Its members' findings are reported later, and only for the members that join the blend.
  const report: Farm["report"] = (finding) => void (finding.code === "checks-failed" && farm.report(finding));
  const scope = {
    setup,
    tables,
    farm: { ...farm, report },
    prefix: `${host.prefix}${labelOf(run, host.setup)}/`,
  };
  if (!(await hasHostsRows(scope, host))) {
    throw new InputError(
      `Run ${run} has other training rows or another target than this run. Blend runs of one table.`,
    );
  }
  return withOwnTests(scope);
}

/** An earlier run's member, with its predictions in the host's class order. */
export async function inHostsOrder(
  member: FinishedMember,
  earlier: Scope,
  host: Scope,
): Promise<FinishedMember> {
  if (!hasOppositePositive(earlier.tables.train.facts.task, host.tables.train.facts.task)) return member;
  const scheduling = { place: { member: member.name } };
  const swap = async (predictions: Hash): Promise<Hash> =>
    (await host.farm.need(createJob("swap", {}, { predictions }), scheduling)).blobs.predictions;
  const cells = member.cells.map(async ({ shard, ...cell }) => ({
    ...cell,
    shard: { ...shard, blobs: { ...shard.blobs, oof: await swap(shard.blobs.oof) } },
  }));
  return {
    ...member,
    cells: await Promise.all(cells),
    oof: await swap(member.oof),
    predict: async (...what) => swap(await member.predict(...what)),
  };
}
