import { isShuffled } from "@foldfarm/core";
import { type Contract, type Job, JobError, type Shard } from "@foldfarm/formats";
import { createJob, type ShardOf } from "@foldfarm/jobs";
import type { Scope } from "./scope.ts";
import { trainsNothing } from "./tables.ts";

/** Checks run on the aggregator, so they delay no cell. One that fails gives a warning, and the run goes on. */
async function check<Own extends Contract>(job: Job<Own>, { farm }: Scope): Promise<Shard<Own> | undefined> {
  try {
    return await farm.need(job);
  } catch (error) {
    if (!(error instanceof JobError)) throw error;
    const title = "The checks for leaks and drift did not finish.";
    farm.report({ code: "checks-failed", severity: "warning", title, text: error.message });
    return undefined;
  }
}

/** The check of the training table, which is stored, so asking again is free. A run that trains nothing has none. */
export async function trainingCheck(scope: Scope): Promise<ShardOf<"checkTraining"> | undefined> {
  if (trainsNothing(scope.setup)) return undefined;
  const { table, target, layout, foldColumns } = scope.tables.train.blobs;
  const { group, time, copies } = scope.setup.experiment.folds;
  const params = { group, time, keepsCopiesTogether: copies === true };
  return check(createJob("checkTraining", params, { table, target, layout, foldColumns }), scope);
}

/** Reports what stands out in the training table and in each test file, as soon as it is known. Gives the training check. */
export async function checkTables(scope: Scope): Promise<ShardOf<"checkTraining"> | undefined> {
  const { tables, farm, setup } = scope;
  const training = await trainingCheck(scope);
  if (!training) return undefined;
  for (const finding of training.facts.findings) farm.report(finding);
  const { table: train, layout } = tables.train.blobs;
  for (const { name, table: test, unseenLevels } of tables.tests) {
    const params = {
      role: name === undefined ? "test" : `test ${JSON.stringify(name)}`,
      unseen: unseenLevels,
      isShuffled: isShuffled(setup.experiment.folds),
    };
    const inputs = { train, test, layout, summaries: training.blobs.summaries };
    const shard = await check(createJob("checkTest", params, inputs), scope);
    for (const finding of shard?.facts.findings ?? []) farm.report(finding);
  }
  return training;
}
