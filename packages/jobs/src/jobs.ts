import {
  BUILT_IN_ENGINE,
  type Engine,
  type Job,
  type JobResult,
  type JobRole,
  type Shard,
} from "@foldfarm/formats";
import type { Blobs, JobKind, MemoryClues, TableSize } from "./job-kind.ts";
import { jobKinds } from "./registry.ts";
import { memoryToHold } from "./shared/memory.ts";

export type KindName = keyof typeof jobKinds;
export type ContractOf<Name extends KindName> =
  (typeof jobKinds)[Name] extends JobKind<infer Own> ? Own : never;
export type JobOf<Name extends KindName> = Job<ContractOf<Name>>;
export type ShardOf<Name extends KindName> = Shard<ContractOf<Name>>;

export function createJob<Name extends KindName>(
  kind: Name,
  params: ContractOf<Name>["params"],
  inputs: ContractOf<Name>["inputs"],
): JobOf<Name> {
  return { kind, version: jobKinds[kind].version, params, inputs };
}

export function kindOf(job: Pick<Job, "kind">): JobKind {
  return jobKinds[job.kind as KindName];
}

/** The role, engine and memory that a service needs in order to run a job. */
export interface Requirements {
  readonly role: JobRole;
  readonly engine: Engine;
  /** How long the job is forecast to take. */
  readonly seconds: number;
}

export function requirementsOf(job: Job, size?: TableSize): Requirements {
  const kind = kindOf(job);
  const engine = kind.engine?.(job.params);
  const { seconds = 0 } = kind.forecast?.(job.params, size) ?? {};
  return { role: engine ? "worker" : kind.role, engine: engine ?? BUILT_IN_ENGINE, seconds };
}

/** The memory that a job is forecast to need, besides that of an empty process. */
export async function forecastMemory(
  job: Job,
  clues: MemoryClues,
): Promise<{ bytes: number; isRough: boolean }> {
  const kind = kindOf(job);
  const known = kind.forecast?.(job.params, clues.size);
  const bytes = known?.bytes ?? (await (kind.memory?.(job, clues) ?? memoryToHold(job.inputs, clues)));
  return { bytes, isRough: !known };
}

export function runJob(job: Job, blobs: Blobs, threads = 1): Promise<JobResult> {
  return kindOf(job).run(job, blobs, threads);
}
