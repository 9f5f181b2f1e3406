import { type Predictions, swapClasses } from "@foldfarm/core";
import type { Hash } from "@foldfarm/formats";
import type { JobKind, None } from "../job-kind.ts";

export interface SwapJob {
  params: None;
  inputs: { predictions: Hash };
  blobs: { predictions: Hash };
  facts: None;
}

/** Swaps the two classes of an earlier run's predictions, when this run has the other class as positive. */
export const swap: JobKind<SwapJob> = {
  version: 1,
  role: "aggregator",
  async run({ inputs }, blobs) {
    const predictions = swapClasses(await blobs.read<Predictions>(inputs.predictions));
    return { blobs: { predictions: await blobs.write(predictions) }, facts: {} };
  },
};
