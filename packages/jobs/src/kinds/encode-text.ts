import { allRows, type Fold, outputCount, toLogScale } from "@foldfarm/core";
import { encodeFoldText, MOST_ENCODER_ROWS } from "@foldfarm/fitting";
import type { Hash } from "@foldfarm/formats";
import type { Forecast, JobKind, None, TableSize } from "../job-kind.ts";
import type { Ties } from "../shared/inputs.ts";
import { readExamples } from "../shared/read-examples.ts";
import { readEmbeddings } from "../shared/text.ts";

export interface EncodeTextJob {
  params: { logTarget: boolean };
  inputs: Pick<Ties, "groups"> & { table: Hash; target: Hash; fold?: Hash; embeddings?: readonly Hash[] };
  /** `columns` has the new columns for every row of the table. The encoder makes them for other rows. */
  blobs: { encoder: Hash; columns: Hash };
  facts: None;
}

/** Fitted to tables of 4,000 to 200,000 rows. Most of the time goes on one solve for each question. */
export function forecastTextEncoding({ rows, foldRows, columns, characters = 0, task }: TableSize): Forecast {
  const learnt = Math.min(foldRows, MOST_ENCODER_ROWS);
  const learntCharacters = (characters * learnt) / rows;
  const questions =
    task.kind === "binary" ? 3 : task.kind === "multiclass" ? 3 * Math.min(outputCount(task), 10) : 7;
  return {
    seconds:
      0.1 + 2e-7 * characters + questions * (9e-8 * learntCharacters + learnt * (1e-5 + 1e-7 * columns)),
    bytes: 30 * characters + rows * (600 + 20 * columns),
  };
}

/**
 * A fold's text becomes columns of numbers, once for all the members that train on that fold. Without a fold it
 * learns from every row, for a refit.
 */
export const encodeText: JobKind<EncodeTextJob> = {
  version: 1,
  role: "worker",
  forecast: (_, size) => size && forecastTextEncoding(size),
  async run({ params, inputs }, blobs) {
    const { features, target } = await readExamples(inputs, blobs);
    const { encoder, columns } = encodeFoldText(
      { features, target: params.logTarget ? { ...target, values: toLogScale(target.values) } : target },
      inputs.fold === undefined ? allRows(features.rows) : (await blobs.read<Fold>(inputs.fold)).train,
      await readEmbeddings(inputs.embeddings, blobs),
    );
    return {
      blobs: { encoder: await blobs.write(encoder), columns: await blobs.write(columns) },
      facts: {},
    };
  },
};
