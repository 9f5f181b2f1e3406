import { writeFile } from "node:fs/promises";
import { posix } from "node:path";
import { type Fold, outputCount, type Predictions, type Target } from "@foldfarm/core";
import { applyBlend } from "@foldfarm/ensemble";
import {
  artifactPaths,
  FORMATS,
  type Hash,
  isImported,
  type Manifest,
  rowIdHash,
  type RowIds,
  VERSION,
} from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";
import { predictionColumns, reviewColumns, submissionColumns } from "@foldfarm/submission";
import type { JobKind, None } from "../job-kind.ts";
import type { NamedPredictions } from "../shared/inputs.ts";
import { memoryToWrite } from "../shared/memory.ts";
import { foldColumns, idColumns, storeCsv, storeParquet, targetColumns } from "../shared/output-tables.ts";
import { readMembers } from "../shared/read-predictions.ts";

export interface AssembleJob {
  params: Pick<
    Manifest,
    | "metric"
    | "prior"
    | "folds"
    | "members"
    | "blend"
    | "score"
    | "withoutImports"
    | "submission"
    | "findings"
    | "columnSummaries"
    | "calibration"
  >;
  inputs: {
    oof: Hash;
    target: Hash;
    ids: Hash;
    layout: Hash;
    folds: Hash[];
    tests: { name?: string; ids: Hash; members: NamedPredictions[] }[];
  };
  blobs: Record<string, Hash>;
  facts: None;
}

/** Writes the submissions and the artifact, as blobs that are named by their paths in the run's folder. */
export const assemble: JobKind<AssembleJob> = {
  version: 5,
  role: "aggregator",
  memory: memoryToWrite,
  async run({ params, inputs }, blobs) {
    const layout = await blobs.read<Layout>(inputs.layout);
    const ids = await blobs.read<RowIds>(inputs.ids);
    const folds = await Promise.all(inputs.folds.map((hash) => blobs.read<Fold>(hash)));
    const { task } = layout;
    const { blend } = params;
    const oof = predictionColumns(task, await blobs.read<Predictions>(inputs.oof));
    const truth = targetColumns(layout, await blobs.read<Target>(inputs.target));
    const files: Record<string, Hash> = {
      [artifactPaths.oof]: await storeParquet(
        [...idColumns(layout, ids), ...oof, ...truth, ...foldColumns(folds, ids.rows)],
        blobs,
      ),
    };
    if (ids.kept) {
      const values = Int32Array.from(ids.kept.rows, (row) => row + 1);
      files[artifactPaths.rows] = await storeParquet([{ name: "row", values }], blobs);
    }

    const tests = [];
    for (const { name, members, ids: idsBlob } of inputs.tests) {
      const rows = await blobs.read<RowIds>(idsBlob);
      const predictions = applyBlend(blend, await readMembers(members, blobs));
      const answered = { task, decision: blend.decision, predictions, ids: rows.ids };
      const review = reviewColumns(layout.id, answered);
      files[artifactPaths.submission(name)] = await storeCsv(
        submissionColumns(params.submission, answered),
        blobs,
      );
      if (review) files[artifactPaths.review(name)] = await storeCsv(review, blobs);
      files[artifactPaths.test(name)] = await storeParquet(
        [...idColumns(layout, rows), ...predictionColumns(task, predictions)],
        blobs,
      );
      tests.push({
        file: posix.basename(artifactPaths.test(name)),
        rows: rows.rows,
        rowIdHash: rowIdHash(rows),
      });
    }

    const trained = params.members.flatMap((member) => (isImported(member) ? [] : [member]));
    const manifest: Manifest = {
      format: FORMATS.artifact,
      task,
      rows: ids.rows,
      tableRows: ids.kept?.of,
      rowIdHash: rowIdHash(ids),
      foldHashes: inputs.folds,
      id: layout.id,
      target: layout.targets,
      predictionColumns: oof.slice(0, outputCount(task)).map(({ name }) => name),
      tests,
      ...params,
      libraries: {
        foldfarm: VERSION,
        ...Object.fromEntries(trained.map(({ engine }) => [engine.name, engine.version])),
      },
    };
    files[artifactPaths.manifest] = await blobs.writeFile((path) =>
      writeFile(path, `${JSON.stringify(manifest, undefined, 2)}\n`),
    );
    for (const hash of trained.flatMap((member) => [
      member.layout,
      ...member.models,
      ...(member.sharedTransforms ?? []),
      ...(member.text?.encoders ?? []),
    ]))
      files[artifactPaths.blob(hash)] = hash;
    for (const hash of Object.values(params.columnSummaries ?? {})) files[artifactPaths.blob(hash)] = hash;
    if (params.calibration !== undefined) files[artifactPaths.blob(params.calibration)] = params.calibration;
    return { blobs: files, facts: {} };
  },
};
