import type { Contract } from "./jobs.ts";

export interface JobResult<Own extends Contract = Contract> {
  readonly blobs: Own["blobs"];
  readonly facts: Own["facts"];
}

export interface Usage {
  readonly seconds: number;
  readonly peakBytes: number;
  /** The end of what the job printed. */
  readonly log: string;
}

/** A job's stored result. It is written after the blobs that it names. */
export interface Shard<Own extends Contract = Contract> extends JobResult<Own>, Usage {
  /** The run that first asked for this job. Any other run counts the shard as reused. */
  readonly run: string;
  readonly worker: string;
  readonly finishedAt: number;
}

/** The content of a cell's `history` blob. */
export interface History {
  readonly curve: readonly number[];
  readonly importance: readonly { readonly column: string; readonly share: number }[];
}
