import { type BlendPreview, previewBlend } from "@foldfarm/ensemble";
import type { JobKind, None } from "../job-kind.ts";
import { type BlendJob, readBlendInput } from "./blend.ts";

export interface PreviewJob {
  /** The first `known` members have been scored by an earlier preview. */
  params: Pick<BlendJob["params"], "metric" | "settings"> & { known: number };
  inputs: BlendJob["inputs"];
  blobs: None;
  facts: BlendPreview;
}

/** Scores some members and a rough blend of them, to show while the run goes on. Nothing is decided by it. */
export const preview: JobKind<PreviewJob> = {
  version: 2,
  role: "aggregator",
  engine: ({ metric }) => metric.plugin,
  async run(job, blobs) {
    return { blobs: {}, facts: previewBlend(await readBlendInput(job, blobs), job.params.known) };
  },
};
