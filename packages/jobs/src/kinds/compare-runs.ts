import {
  type ComparedFiles,
  comparedMetric,
  compareRuns as compare,
  type ComparisonRequest,
  type Pair,
} from "@foldfarm/comparison";
import type { Comparison } from "@foldfarm/formats";
import type { JobKind, None } from "../job-kind.ts";
import { memoryToWrite } from "../shared/memory.ts";

export interface CompareRunsJob {
  params: ComparisonRequest;
  /** The blob of each file. */
  inputs: { runs: Pair<ComparedFiles> };
  blobs: None;
  facts: Comparison;
}

/** `foldfarm compare` for a server, whose own process must stay free to answer requests. */
export const compareRuns: JobKind<CompareRunsJob> = {
  version: 1,
  role: "aggregator",
  engine: (request) => comparedMetric(request).plugin,
  memory: memoryToWrite,
  async run({ params, inputs }, blobs) {
    const onDisk = async ({ manifest, oof, scored }: ComparedFiles): Promise<ComparedFiles> => ({
      manifest: await blobs.path(manifest),
      oof: await blobs.path(oof),
      scored: scored && (await blobs.path(scored)),
    });
    return {
      blobs: {},
      facts: await compare(params, [await onDisk(inputs.runs[0]), await onDisk(inputs.runs[1])]),
    };
  },
};
