import { classNames, type Finding, InputError } from "@foldfarm/core";
import { openTable, readColumns } from "@foldfarm/data";
import type { Hash, MetricFacts, RowIds, SubmissionForm } from "@foldfarm/formats";
import { matchRows } from "@foldfarm/imports";
import type { Layout } from "@foldfarm/ingest";
import { defaultForm, guardedTextFindings, sampleForm, withSampleSpelling } from "@foldfarm/submission";
import type { JobKind } from "../job-kind.ts";
import { memoryToParse } from "../shared/memory.ts";

export interface FormJob {
  params: { file?: string; metric: MetricFacts };
  inputs: { file?: Hash; layout: Hash; tests: Hash[] };
  /** For each test file, the ids that its submission gets. */
  blobs: Record<`ids${number}`, Hash>;
  facts: { form: SubmissionForm; findings: Finding[] };
}

/** Decides the submission's columns, from the sample file if there is one and otherwise from the metric. */
export const form: JobKind<FormJob> = {
  version: 2,
  role: "worker",
  memory: memoryToParse,
  async run({ params, inputs }, blobs) {
    const layout = await blobs.read<Layout>(inputs.layout);
    const tests = await Promise.all(inputs.tests.map((hash) => blobs.read<RowIds>(hash)));
    const resultOf = async (form: SubmissionForm, all: readonly RowIds[]) => {
      const written: Record<string, Hash> = {};
      for (const [index, ids] of all.entries()) written[`ids${index}`] = await blobs.write(ids);
      const labels = classNames(layout.task);
      const findings = guardedTextFindings(
        form,
        all.flatMap(({ ids = [] }) => ids),
        labels,
      );
      return { blobs: written, facts: { form, findings } };
    };
    if (inputs.file === undefined || params.file === undefined)
      return resultOf(defaultForm(layout, params.metric), tests);

    const file = { path: await blobs.path(inputs.file), name: params.file, encoding: layout.encoding };
    const columns = sampleForm(file.name, (await openTable(file)).names, layout, params.metric);
    const id = columns.find(({ holds }) => holds === "id")?.name;
    const read = await readColumns(file, { text: id === undefined ? [] : [id] });
    const sample = {
      origin: JSON.stringify(file.name),
      rows: read[0].values.length,
      ids: read.find(({ name }) => name === id)?.values as string[] | undefined,
    };
    // A sample describes one test file, so its rows can only be checked when there is just one.
    if (tests.length === 1) matchRows(sample, tests[0], "the test file");
    const named = tests.map((test) =>
      test.ids || !sample.ids || test.rows !== sample.rows ? test : { ...test, ids: sample.ids },
    );
    if (sample.ids && named.some(({ ids }) => !ids)) {
      throw new InputError(
        `${sample.origin} has ids, and a test file has none to match them. Name its id column with --id.`,
      );
    }
    return resultOf(withSampleSpelling(columns, read), named);
  },
};
