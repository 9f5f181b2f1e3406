import { type Hash, hashJson } from "./hash.ts";

/** What a kind of job takes and gives. All of it is JSON. */
export interface Contract {
  readonly params: object;
  /** The hashes of the blobs that the job reads. */
  readonly inputs: object;
  /** The hashes of the blobs that it writes, by name. */
  readonly blobs: Readonly<Record<string, Hash>>;
  /** Results that later planning needs, and that are small enough to keep in the shard itself. */
  readonly facts: object;
}

export interface Job<Own extends Contract = Contract> {
  readonly kind: string;
  readonly version: number;
  readonly params: Own["params"];
  readonly inputs: Own["inputs"];
}

/** The two services that run jobs. */
export type JobRole = "worker" | "aggregator";

/** The hash that identifies a job, in the queue and in the store. With `run`, only that run gets this hash. */
export function jobKey(job: Job & { readonly run?: string }): Hash {
  return hashJson(job);
}
