import { InputError, messageOf } from "@foldfarm/core";
import type { Hash } from "./hash.ts";

export const FAILURE_KINDS = [
  "input",
  "timeout",
  "memory",
  "lethal",
  "error",
  "crash",
  "storage",
  "damaged",
] as const;

/**
 * Why a job failed. The kind decides what the scheduler does next:
 * - `input`, `timeout`, `memory`: it would fail again, so it is not retried;
 * - `lethal`: it has already killed several workers, so it is not retried;
 * - `error`, `crash`: it is retried a few times;
 * - `storage`: the job is not to blame, so it is retried until the store recovers;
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

/** Matches the message for a full disk, both from Node and from native libraries. */
const FULL_DISK = /^(ENOSPC|EDQUOT)|No space left on device|Disk quota exceeded/;

export function failureOf(error: unknown): Failure {
  if (error instanceof JobError) return error.failure;
  const message = messageOf(error);
  if (error instanceof InputError) return { kind: "input", message };
  if (FULL_DISK.test(message)) return { kind: "storage", message };
  return { kind: "error", message, log: error instanceof Error ? error.stack : undefined };
}
