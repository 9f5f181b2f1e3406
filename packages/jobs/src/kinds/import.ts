import { readFile } from "node:fs/promises";
import {
  type Finding,
  type Fold,
  type ImportMember,
  InputError,
  listNames,
  outputNames,
  type Table,
  type Target,
} from "@foldfarm/core";
import {
  type Hash,
  isImported,
  type Lineage,
  type Manifest,
  type MetricFacts,
  parseManifest,
  type RowIds,
} from "@foldfarm/formats";
import { readImport } from "@foldfarm/imports";
import type { Layout } from "@foldfarm/ingest";
import type { JobKind } from "../job-kind.ts";
import { memoryToParse } from "../shared/memory.ts";

export interface ImportJob {
  params: Pick<ImportMember, "columns" | "holds" | "folds" | "vouch"> & {
    file: string;
    testFiles: string[];
    metric: MetricFacts;
  };
  inputs: Record<"file" | "layout" | "table" | "target" | "ids", Hash> &
    Record<"testFiles" | "folds" | "testIds", Hash[]> & { manifest?: Hash };
  /** `oofM` holds member M's out-of-fold predictions, and `testM.T` its predictions for test file T. */
  blobs: Record<string, Hash>;
  /** Members have names only if the file holds several. */
  facts: {
    members: { name?: string }[];
    lineage?: Lineage;
    /** Whether the predictions were made on this run's folds. Absent if that is unknown. */
    hasOurFolds?: boolean;
    /** The findings of the run that made an imported artifact. */
    findings?: readonly Finding[];
  };
}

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

/** Reads and checks prediction files that were made elsewhere, and turns them into members. */
export const importPredictions: JobKind<ImportJob> = {
  version: 2,
  role: "worker",
  readsFiles: true,
  memory: memoryToParse,
  async run({ params, inputs }, blobs) {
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
        // A foldfarm artifact's predictions are known to be out of fold, so they skip the plausibility checks.
        vouch: params.vouch || manifest !== undefined,
        columns: params.columns ?? manifest?.predictionColumns.slice(),
        file: { path: await blobs.path(inputs.file), name: params.file, encoding: layout.encoding },
        testFiles: await Promise.all(
          inputs.testFiles.map(async (hash, index) => ({
            path: await blobs.path(hash),
            name: params.testFiles[index],
            encoding: layout.encoding,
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
  },
};
