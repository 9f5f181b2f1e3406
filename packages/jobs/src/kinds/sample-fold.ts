import { createRng, type Fold } from "@foldfarm/core";
import type { Hash } from "@foldfarm/formats";
import type { JobKind, None } from "../job-kind.ts";

export interface SampleFoldJob {
  params: { share: number };
  inputs: { fold: Hash };
  blobs: { fold: Hash };
  facts: None;
}

/** A fold with a seeded random share of its training rows and all of its validation rows, for a sweep to try trials on. */
export const sampleFold: JobKind<SampleFoldJob> = {
  version: 1,
  role: "worker",
  async run({ params, inputs }, blobs) {
    const { train, valid } = await blobs.read<Fold>(inputs.fold);
    const sample = createRng(0)
      .shuffle(train.slice())
      .slice(0, Math.ceil(params.share * train.length));
    return { blobs: { fold: await blobs.write({ train: sample.sort(), valid }) }, facts: {} };
  },
};
