import { likeliestClasses, outputCount, type Predictions, type Table } from "@foldfarm/core";
import { PredictionMean } from "@foldfarm/ensemble";
import { type Examples, joinExamples, selectRows } from "@foldfarm/fitting";
import type { Handler } from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest/errors";

export const label: Handler<"label"> = async ({ params, inputs }, blobs) => {
  const { task } = await blobs.read<Layout>(inputs.layout);
  const outputs = outputCount(task);
  const labelled = (features: Table, values: Float64Array): Examples => {
    if (task.kind === "regression") return { features, target: { task, values } };
    const labels = Float64Array.from(likeliestClasses(values, outputs));
    const confident = Uint32Array.from(labels.keys()).filter(
      (row) => values[row * outputs + labels[row]] >= params.confidence,
    );
    return selectRows({ features, target: { task, values: labels } }, confident);
  };

  const parts: Examples[] = [];
  for (const test of inputs.tests) {
    const features = await blobs.read<Table>(test.table);
    const mean = new PredictionMean(features.rows, outputs, params.logScale);
    for (const hash of test.predictions) mean.add((await blobs.read<Predictions>(hash)).values);
    parts.push(labelled(features, mean.result().values));
  }
  const { features, target } = parts.reduce((all, part) => joinExamples(all, part, 1));
  return {
    blobs: { table: await blobs.write(features), target: await blobs.write(target) },
    facts: { rows: features.rows },
  };
};
