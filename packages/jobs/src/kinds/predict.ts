import type { Table } from "@foldfarm/core";
import { predictOnce } from "@foldfarm/fitting";
import type { Engine, Hash } from "@foldfarm/formats";
import type { JobKind, None } from "../job-kind.ts";
import { type ModelBlobs, readModel } from "../shared/models.ts";
import { readTextEncoder, type TextInputs } from "../shared/text.ts";
import { keepWarm } from "../shared/warm.ts";

export interface PredictJob {
  params: { engine?: Engine };
  inputs: ModelBlobs & { table: Hash; text?: TextInputs };
  blobs: { predictions: Hash };
  facts: None;
}

/** Predicts a table with one stored model. */
export const predict: JobKind<PredictJob> = {
  version: 1,
  role: "worker",
  engine: ({ engine }) => engine,
  async run({ params, inputs }, blobs) {
    const table = await keepWarm(
      { table: inputs.table, text: inputs.text },
      (rows) => [rows],
      async () => (await readTextEncoder(inputs.text, blobs))(await blobs.read<Table>(inputs.table)),
    );
    const predictions = await predictOnce(await readModel(inputs, blobs), table, params);
    return { blobs: { predictions: await blobs.write(predictions) }, facts: {} };
  },
};
