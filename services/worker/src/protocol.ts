import type { Failure, Hash, Job, JobResult } from "@foldfarm/formats";

/**
 * The messages between a worker and its job process. They never carry data. A job's inputs are files in the
 * worker's cache, and its outputs are files in the process's own folder, named by their hashes.
 */
export type ToProcess =
  | { readonly type: "run"; readonly job: Job; readonly threads: number; readonly memoryCap: number }
  | { readonly type: "blob"; readonly hash: Hash; readonly path: string };

export type FromThread =
  | { readonly type: "started" }
  | { readonly type: "fetch"; readonly hash: Hash }
  | {
      readonly type: "done";
      readonly result: JobResult;
      readonly written: readonly Hash[];
      readonly seconds: number;
    }
  | { readonly type: "failed"; readonly failure: Failure };

/** `bytes` is the memory of the process and its children now, and `peakBytes` the most since the job began. */
export type FromProcess = (FromThread | { readonly type: "memory" }) & {
  readonly bytes: number;
  readonly peakBytes: number;
};
