import type { Hash } from "./hash.ts";
import type { Job, JobKind, JobKinds } from "./jobs.ts";

export interface JobResult<Kind extends JobKind = JobKind> {
  readonly blobs: JobKinds[Kind]["blobs"];
  readonly facts: JobKinds[Kind]["facts"];
}

export interface Usage {
  readonly seconds: number;
  readonly peakBytes: number;
  /** The end of what the job printed. */
  readonly log: string;
}

/** A job's stored result. It is written after the blobs that it names. */
export interface Shard<Kind extends JobKind = JobKind> extends JobResult<Kind>, Usage {
  /** The run that asked for it first. To every other run it is reused. */
  readonly run: string;
  readonly worker: string;
  readonly finishedAt: number;
}

/** The content of a cell's `history` blob. */
export interface History {
  readonly curve: readonly number[];
  readonly importance: readonly { readonly column: string; readonly share: number }[];
}

/** A running job's view of the store. */
export interface Blobs {
  /** A local, verified copy, which lasts as long as the job. */
  path(hash: Hash): Promise<string>;
  /** The value that `write` was given. */
  read<Value>(hash: Hash): Promise<Value>;
  write(value: unknown): Promise<Hash>;
  /** Stores the file that `make` writes at the path that it is given. */
  writeFile(make: (path: string) => Promise<void>): Promise<Hash>;
}

export type Handler<Kind extends JobKind> = (job: Job<Kind>, blobs: Blobs) => Promise<JobResult<Kind>>;
