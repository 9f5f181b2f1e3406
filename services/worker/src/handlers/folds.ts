import { type Fold, innerFolds, readGroups, type Table } from "@foldfarm/core";
import { factsOf, loadMetric } from "@foldfarm/fitting";
import type { FoldColumns, Handler, Hash, RowIds } from "@foldfarm/formats";
import type { Layout, SourceColumn } from "@foldfarm/ingest/errors";
import { chooseFolds, featureClues, spareClues } from "@foldfarm/validation";
import { readExamples } from "./fit.ts";

export const choose: Handler<"chooseFolds"> = async ({ params, inputs }, blobs) => {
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
    facts: await chooseFolds({ stated: params.stated, clues, examples, metric, logTarget }),
  };
};

export const divide: Handler<"innerFolds"> = async ({ params, inputs }, blobs) => {
  const [outer, ...folds] = await Promise.all(
    [inputs.outer, ...inputs.folds].map((hash) => blobs.read<Fold>(hash)),
  );
  const together = inputs.groups ? (await blobs.read<FoldColumns>(inputs.groups))[0] : undefined;
  const inner = innerFolds(outer, folds, params.rows, together && readGroups(together).ids);
  const written: Record<`fold${number}`, Hash> = {};
  for (const [index, fold] of inner.entries()) written[`fold${index}`] = await blobs.write(fold);
  return { blobs: written, facts: { folds: inner.length } };
};
