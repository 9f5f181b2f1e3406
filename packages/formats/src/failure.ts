import { InputError, messageOf } from "@foldfarm/core";
import type { Hash } from "./hash.ts";

export const FAILURE_KINDS = ["input", "timeout", "memory", "error", "crash", "storage", "damaged"] as const;

/**
 * Why a job has no shard. The kind decides what the scheduler does next:
 * - `input`, `timeout`, `memory`: it would happen again, so it is final;
 * - `error`, `crash`: a few more tries;
 * - `storage`: the job is not to blame, so it is tried until the store recovers;
 * - `damaged`: the input `blob` is made again.
 */
export interface Failure {
  readonly kind: (typeof FAILURE_KINDS)[number];
  readonly message: string;
  readonly blob?: Hash;
  readonly log?: string;
}

export class JobError extends Error {
  override name = "JobError";
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export class DamagedBlobError extends JobError {
  constructor(blob: Hash) {
    super({ kind: "damaged", blob, message: `Blob ${blob} is missing from the store, or damaged.` });
  }
}

/** As Node words it, and as native libraries do. */
const FULL_DISK = /^(ENOSPC|EDQUOT)|No space left on device|Disk quota exceeded/;

export function failureOf(error: unknown): Failure {
  if (error instanceof JobError) return error.failure;
  const message = messageOf(error);
  if (error instanceof InputError) return { kind: "input", message };
  if (FULL_DISK.test(message)) return { kind: "storage", message };
  return { kind: "error", message, log: error instanceof Error ? error.stack : undefined };
}
