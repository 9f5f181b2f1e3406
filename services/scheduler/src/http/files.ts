import type { RunResult } from "@foldfarm/formats";
import type { Store } from "@foldfarm/store";
import { HttpError } from "./http-error.ts";

/** Throws if the store's copy of one of these files of a run is missing or damaged. */
export async function checkIntact(
  store: Store,
  { files }: RunResult,
  paths: readonly string[],
): Promise<void> {
  for (const path of paths.filter((each) => Object.hasOwn(files, each))) {
    if (await store.isIntact(files[path])) continue;
    throw new HttpError(
      410,
      `The store's copy of ${path} is missing or damaged. Retry the run to make it again.`,
    );
  }
}
