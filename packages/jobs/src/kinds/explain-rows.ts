import type { Explanation } from "@foldfarm/formats";
import type { JobKind, None } from "../job-kind.ts";
import { type SavedModelJob, savedModelPolicy, withSavedModel } from "../shared/saved-model.ts";

export interface ExplainRowsJob extends SavedModelJob {
  blobs: None;
  facts: Explanation;
}

/** Does what `foldfarm explain` does, for rows that were uploaded to the dashboard. */
export const explainRows: JobKind<ExplainRowsJob> = {
  version: 1,
  ...savedModelPolicy,
  async run({ params, inputs }, blobs) {
    const { explainFile } = await import("@foldfarm/serving");
    return withSavedModel(inputs, blobs, async ({ folder, rows, tables }) => ({
      blobs: {},
      facts: await explainFile(folder, rows, { ...params, tables }),
    }));
  },
};
