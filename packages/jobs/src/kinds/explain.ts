import type { Explanation } from "@foldfarm/formats";
import { explainTrained, type TrainedBlend } from "@foldfarm/serving";
import type { JobKind, None } from "../job-kind.ts";

export interface ExplainJob {
  params: Pick<TrainedBlend, "task" | "blend">;
  inputs: Pick<TrainedBlend, "members">;
  blobs: None;
  facts: { explanation?: Explanation };
}

/** Finds what a blend's predictions depend on, for the report. Its members must need no engine. */
export const explain: JobKind<ExplainJob> = {
  version: 1,
  role: "aggregator",
  async run({ params, inputs }, blobs) {
    return { blobs: {}, facts: { explanation: await explainTrained({ ...params, ...inputs }, blobs) } };
  },
};
