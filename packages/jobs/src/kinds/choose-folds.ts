import type { FoldSettings, Table } from "@foldfarm/core";
import { factsOf, loadMetric } from "@foldfarm/fitting";
import type { FoldChoice, Hash, MetricName, RowIds } from "@foldfarm/formats";
import type { Layout, SourceColumn } from "@foldfarm/ingest";
import { featureClues, foldsForTask, spareClues } from "@foldfarm/validation";
import type { JobKind, None } from "../job-kind.ts";
import { readExamples } from "../shared/read-examples.ts";
import { memoryToParse } from "../shared/memory.ts";

export interface ChooseFoldsJob {
  params: { stated: FoldSettings & { count: number }; metric: MetricName; file: string; testFiles: string[] };
  /** `spare` lists columns that are not features, which are read from the files. */
  inputs: Record<"table" | "target" | "ids" | "layout" | "file", Hash> &
    Record<"tests" | "testFiles", Hash[]> & { spare?: Hash };
  blobs: None;
  facts: FoldChoice;
}

/** Compares the training rows with the test rows, or with each other, to find the folds that resemble the task. */
export const chooseFolds: JobKind<ChooseFoldsJob> = {
  version: 3,
  role: "worker",
  engine: ({ metric }) => metric.plugin,
  // The files are read only if they have spare columns.
  memory: ({ params, inputs: { file, testFiles, ...tables } }, clues) =>
    memoryToParse({ params, inputs: { ...tables, ...(tables.spare && { file, testFiles }) } }, clues),
  async run({ params, inputs }, blobs) {
    const layout = await blobs.read<Layout>(inputs.layout);
    const examples = await readExamples(inputs, blobs);
    const tests = await Promise.all(inputs.tests.map((hash) => blobs.read<Table>(hash)));
    const clues = featureClues(layout, examples.features, tests);
    if (inputs.spare) {
      const fileOf = async (hash: Hash, name: string) => ({ path: await blobs.path(hash), name });
      const files = {
        train: await fileOf(inputs.file, params.file),
        tests: await Promise.all(inputs.testFiles.map((hash, at) => fileOf(hash, params.testFiles[at]))),
      };
      const { kept } = await blobs.read<RowIds>(inputs.ids);
      clues.push(
        ...(await spareClues(layout, await blobs.read<SourceColumn[]>(inputs.spare), files, kept?.rows)),
      );
    }
    const metric = await loadMetric(params.metric);
    const logTarget = factsOf(metric).logScale;
    return {
      blobs: {},
      facts: await foldsForTask({ stated: params.stated, clues, examples, metric, logTarget }),
    };
  },
};
