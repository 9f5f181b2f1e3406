import type { Hash } from "@foldfarm/formats";
import type { ExploreOptions, Profile } from "@foldfarm/profile";
import type { JobKind, None } from "../job-kind.ts";
import { memoryToParse } from "../shared/memory.ts";
import { NamedFiles } from "../shared/named-files.ts";

export interface ProfileJob {
  params: Pick<ExploreOptions, "experiment" | "encoding"> & { file: string };
  inputs: { file: Hash; test?: { name: string; blob: Hash } };
  blobs: None;
  facts: Profile;
}

/** Does what `foldfarm explore` does, for a table that was uploaded to the dashboard. */
export const profile: JobKind<ProfileJob> = {
  version: 1,
  role: "aggregator",
  readsFiles: true,
  memory: memoryToParse,
  async run({ params, inputs }, blobs) {
    // No run needs this code, so it is loaded only here.
    const { explore } = await import("@foldfarm/profile");
    return NamedFiles.during(blobs, async (files) => {
      const file = await files.table({ name: params.file, blob: inputs.file });
      const test = inputs.test && (await files.table(inputs.test));
      return { blobs: {}, facts: await explore({ ...params, file, test }) };
    });
  },
};
