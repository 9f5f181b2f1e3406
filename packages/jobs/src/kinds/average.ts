import type { Predictions } from "@foldfarm/core";
import { PredictionMean } from "@foldfarm/ensemble";
import type { Hash } from "@foldfarm/formats";
import type { JobKind, None } from "../job-kind.ts";
import type { Parts } from "../shared/inputs.ts";
import { addParts } from "../shared/read-predictions.ts";

export interface AverageJob {
  params: { rows: number; outputs: number; logScale?: true };
  /** A row that `overrides` covers gets their mean instead of the mean of `parts`. */
  inputs: { parts: Parts; overrides?: Parts };
  blobs: { predictions: Hash };
  facts: None;
}

function overwrite(into: Predictions, { rows, outputs, values, sigma, scored }: Predictions): void {
  for (let row = 0, start = 0; row < rows; row++, start += outputs) {
    if (scored?.[row] === 0) continue;
    into.values.set(values.subarray(start, start + outputs), start);
    if (sigma) into.sigma?.set(sigma.subarray(start, start + outputs), start);
  }
}

/** Averages the predictions of a member's cells. */
export const average: JobKind<AverageJob> = {
  version: 1,
  role: "aggregator",
  // It holds the sums, one part and the result, however many parts there are.
  memory: ({ params: { rows, outputs } }) => 64 * rows * outputs,
  async run({ params: { rows, outputs, logScale }, inputs }, blobs) {
    const meanOf = async (parts: Parts) =>
      (await addParts(new PredictionMean(rows, outputs, logScale), parts, blobs)).result();
    const mean = await meanOf(inputs.parts);
    if (inputs.overrides) overwrite(mean, await meanOf(inputs.overrides));
    return { blobs: { predictions: await blobs.write(mean) }, facts: {} };
  },
};
