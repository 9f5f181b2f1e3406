import type { Failure, Hash, Job, JobResult } from "@foldfarm/formats";

/**
 * What a worker and its job process say to each other. Data never travels this way: inputs are files in the
 * worker's cache, and outputs are files, named by their hashes, in the process's own folder.
 */
export type ToProcess =
  | { readonly type: "run"; readonly job: Job; readonly memoryCap: number }
  | { readonly type: "blob"; readonly hash: Hash; readonly path: string };

export type FromThread =
  | { readonly type: "fetch"; readonly hash: Hash }
  | {
      readonly type: "done";
      readonly result: JobResult;
      readonly written: readonly Hash[];
      readonly seconds: number;
    }
  | { readonly type: "failed"; readonly failure: Failure };

export type FromProcess = FromThread & { readonly peakBytes: number };
