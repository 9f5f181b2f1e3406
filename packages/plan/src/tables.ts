import { parseRecipes } from "@foldfarm/features";
import { createJob, type Hash, type Shard, type Submission } from "@foldfarm/formats";
import type { Farm } from "./farm.ts";
import { fileName, testFiles, uploadOf } from "./files.ts";

/** A run's files as features. */
export interface Tables {
  readonly train: Shard<"prepare">;
  readonly folds: readonly Hash[];
  readonly tests: readonly { readonly name?: string; readonly shard: Shard<"align"> }[];
}

/** Test files are read before anything trains, so that a fault in one costs no work. */
export async function prepareTables(submission: Submission, farm: Farm): Promise<Tables> {
  const { data, features, metric, folds } = submission.experiment;
  const { train: path, test: _, ...columns } = data;
  const params = { file: fileName(path), columns, recipes: parseRecipes(features), metric, folds };
  const train = await farm.need(createJob("prepare", params, { file: uploadOf(submission, path) }));
  const tests = await Promise.all(
    testFiles(submission.experiment).map(async ({ name, path }) => {
      const inputs = { file: uploadOf(submission, path), layout: train.blobs.layout };
      return { name, shard: await farm.need(createJob("align", { file: fileName(path) }, inputs)) };
    }),
  );
  for (const { facts } of [train, ...tests.map(({ shard }) => shard)]) for (const note of facts.notes) farm.note(note);
  return { train, tests, folds: Array.from({ length: train.facts.folds }, (_, fold) => train.blobs[`fold${fold}`]) };
}
