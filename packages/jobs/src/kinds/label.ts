import { likeliestClasses, outputCount, type Predictions, type Table } from "@foldfarm/core";
import { PredictionMean } from "@foldfarm/ensemble";
import { type Examples, joinExamples, selectRows } from "@foldfarm/fitting";
import type { Hash } from "@foldfarm/formats";
import type { Layout } from "@foldfarm/ingest";
import type { JobKind } from "../job-kind.ts";

export interface LabelJob {
  params: { confidence: number; logScale?: true };
  inputs: { layout: Hash; tests: { table: Hash; predictions: Hash[] }[] };
  blobs: { table: Hash; target: Hash };
  facts: { rows: number };
}

/** Gives test rows pseudo-labels from the mean of some members' predictions, so that they can be trained on. */
export const label: JobKind<LabelJob> = {
  version: 1,
  role: "worker",
  async run({ params, inputs }, blobs) {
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
  },
};
