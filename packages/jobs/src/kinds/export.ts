import type { Fold, Predictions, Target } from "@foldfarm/core";
import { artifactPaths, type Hash, type RowIds, safeFileName } from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";
import { predictionColumns } from "@foldfarm/submission";
import type { JobKind, None } from "../job-kind.ts";
import type { NamedPredictions } from "../shared/inputs.ts";
import { memoryToWrite } from "../shared/memory.ts";
import { foldColumns, idColumns, storeCsv, storeParquet, targetColumns } from "../shared/output-tables.ts";

export interface ExportJob {
  params: None;
  inputs: {
    target: Hash;
    ids: Hash;
    layout: Hash;
    folds: Hash[];
    members: NamedPredictions[];
    tests: { name?: string; ids: Hash; members: NamedPredictions[] }[];
  };
  blobs: Record<string, Hash>;
  facts: None;
}

/** Gives each member a file name that is unique even on a system that ignores case. */
function fileNames(members: readonly string[]): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    members.map((member) => {
      let name = safeFileName(member);
      for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${safeFileName(member)}-${count}`;
      taken.add(name.toLowerCase());
      return [member, name];
    }),
  );
}

/** Writes the folds and every member's predictions for other tools, as blobs that are named by their paths. */
export const exportMembers: JobKind<ExportJob> = {
  version: 2,
  role: "aggregator",
  memory: memoryToWrite,
  async run({ inputs }, blobs) {
    const layout = await blobs.read<Layout>(inputs.layout);
    const ids = await blobs.read<RowIds>(inputs.ids);
    const folds = foldColumns(
      await Promise.all(inputs.folds.map((hash) => blobs.read<Fold>(hash))),
      ids.rows,
    );
    const truth = targetColumns(layout, await blobs.read<Target>(inputs.target));
    const names = fileNames(inputs.members.map(({ name }) => name));
    const columnsOf = async (rows: RowIds, predictions: Hash) => [
      ...idColumns(layout, rows),
      ...predictionColumns(layout.task, await blobs.read<Predictions>(predictions)),
    ];

    const positions = ids.kept && !ids.ids ? [{ name: "row", values: Int32Array.from(ids.kept.rows) }] : [];
    const files: Record<string, Hash> = {
      [artifactPaths.folds]: await storeCsv([...idColumns(layout, ids), ...positions, ...folds], blobs),
    };
    for (const { name, predictions } of inputs.members) {
      files[artifactPaths.memberOof(names.get(name)!)] = await storeParquet(
        [...(await columnsOf(ids, predictions)), ...truth, ...folds],
        blobs,
      );
    }
    for (const test of inputs.tests) {
      const rows = await blobs.read<RowIds>(test.ids);
      for (const { name, predictions } of test.members) {
        files[artifactPaths.memberTest(names.get(name)!, test.name)] = await storeParquet(
          await columnsOf(rows, predictions),
          blobs,
        );
      }
    }
    return { blobs: files, facts: {} };
  },
};
