import { readFile } from "node:fs/promises";
import { type Fold, InputError, listNames, type Table, type Target } from "@foldfarm/core";
import {
  type Handler,
  type Hash,
  isImported,
  type Lineage,
  type Manifest,
  outputNames,
  parseManifest,
  type RowIds,
} from "@foldfarm/formats";
import { readImport } from "@foldfarm/imports";
import type { Layout } from "@foldfarm/ingest/errors";

function lineageOf({ metric, score, members }: Manifest): Lineage {
  return {
    metric,
    score: score.crossFitted,
    members: members.map((member) => {
      const { name, learner, weight } = member;
      return { name, learner, weight, lineage: isImported(member) ? member.lineage : undefined };
    }),
  };
}

function checkSameTask(origin: string, manifest: Manifest, { task }: Layout): void {
  const [theirs, ours] = [manifest.task, task].map((each) => outputNames(each).toSorted());
  if (JSON.stringify(theirs) === JSON.stringify(ours)) return;
  throw new InputError(
    `${origin} predicts ${listNames(theirs)}, and this run ${listNames(ours)}. Import a run with the same target.`,
  );
}

export const importPredictions: Handler<"import"> = async ({ params, inputs }, blobs) => {
  const origin = JSON.stringify(params.file);
  const layout = await blobs.read<Layout>(inputs.layout);
  const manifest =
    inputs.manifest === undefined
      ? undefined
      : parseManifest(await readFile(await blobs.path(inputs.manifest), "utf8"), origin);
  if (manifest) checkSameTask(origin, manifest, layout);
  const { members, hasOurFolds } = await readImport(
    {
      ...params,
      // Our own predictions are out of fold by construction, and may be as weak or as strong as they like.
      vouch: params.vouch || manifest !== undefined,
      columns: params.columns ?? manifest?.predictionColumns.slice(),
      file: { path: await blobs.path(inputs.file), name: params.file },
      testFiles: await Promise.all(
        inputs.testFiles.map(async (hash, index) => ({
          path: await blobs.path(hash),
          name: params.testFiles[index],
        })),
      ),
    },
    {
      layout,
      target: await blobs.read<Target>(inputs.target),
      ids: await blobs.read<RowIds>(inputs.ids),
      folds: await Promise.all(inputs.folds.map((hash) => blobs.read<Fold>(hash))),
      tests: await Promise.all(inputs.testIds.map((hash) => blobs.read<RowIds>(hash))),
      features: () => blobs.read<Table>(inputs.table),
    },
  );

  const written: Record<string, Hash> = {};
  for (const [member, { oof, tests }] of members.entries()) {
    written[`oof${member}`] = await blobs.write(oof);
    for (const [file, test] of tests.entries())
      if (test) written[`test${member}.${file}`] = await blobs.write(test);
  }
  const isOurs =
    (manifest && String(manifest.foldHashes) === String(inputs.folds)) ||
    (hasOurFolds ?? (params.folds && true));
  return {
    blobs: written,
    facts: {
      members: members.map(({ name }) => ({ name })),
      lineage: manifest && lineageOf(manifest),
      hasOurFolds: isOurs,
      findings: manifest?.findings,
    },
  };
};
