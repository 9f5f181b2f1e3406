import type { Evaluation } from "@foldfarm/formats";
import type { JobKind, None } from "../job-kind.ts";
import { type SavedModelJob, savedModelPolicy, withSavedModel } from "../shared/saved-model.ts";

export interface EvaluateRowsJob extends SavedModelJob {
  blobs: None;
  facts: Evaluation;
}

/** Does what `foldfarm evaluate` does, for rows that were uploaded to the dashboard. */
export const evaluateRows: JobKind<EvaluateRowsJob> = {
  version: 1,
  ...savedModelPolicy,
  async run({ params, inputs }, blobs) {
    const { evaluateFile } = await import("@foldfarm/evaluation");
    return withSavedModel(inputs, blobs, async ({ folder, rows, tables }) => ({
      blobs: {},
      facts: await evaluateFile(folder, rows, { ...params, tables }),
    }));
  },
};
