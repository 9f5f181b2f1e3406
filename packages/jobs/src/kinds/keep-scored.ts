import type { ScoredRows } from "@foldfarm/ensemble";
import type { Hash } from "@foldfarm/formats";
import type { JobKind, None } from "../job-kind.ts";

export interface KeepScoredJob {
  params: None;
  inputs: { scored: Hash; rowHashes: Hash };
  blobs: { scored: Hash };
  facts: None;
}

/** Adds each row's hash to a blend's scored rows, so that a table without ids can be matched in any order. */
export const keepScored: JobKind<KeepScoredJob> = {
  version: 1,
  role: "aggregator",
  async run({ inputs }, blobs) {
    const scored: ScoredRows = {
      ...(await blobs.read<ScoredRows>(inputs.scored)),
      rowHashes: await blobs.read<Float64Array>(inputs.rowHashes),
    };
    return { blobs: { scored: await blobs.write(scored) }, facts: {} };
  },
};
