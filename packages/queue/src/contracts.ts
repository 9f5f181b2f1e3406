import type { Engine, Failure, Hash, Job, Place, Shard } from "@foldfarm/formats";

/** Services work together only if they agree on both. */
export interface FarmIdentity {
  readonly version: string;
  /** The id of the store. */
  readonly store: string;
}

/** Jobs that the same workers can take. Each lane is one BullMQ queue. */
export interface Lane extends FarmIdentity {
  readonly name: string;
  readonly engine: Engine;
  /** The memory that a worker must have free. */
  readonly bytes: number;
}

export interface Limits {
  readonly seconds?: number;
  readonly bytes?: number;
}

/** A job as it travels through the queue, with the run that asked for it and that run's limits. */
export interface QueuedJob {
  readonly key: Hash;
  readonly job: Job;
  readonly run: string;
  readonly place: Place;
  readonly limits: Limits;
}

/**
 * A job that a worker has taken from the queue. The worker keeps its lock on the job until it calls `finish`
 * or `release`. Neither of them throws.
 */
export interface TakenJob extends QueuedJob {
  /** An id for this one try at the job. A retry gets another. */
  readonly attempt: string;
  /** Removes the job from the queue, whether it succeeded or failed. */
  finish(): Promise<void>;
  /** Puts the job back in the queue for another worker. */
  release(): Promise<void>;
}

export type Outcome =
  | { readonly key: Hash; readonly shard: Shard }
  | { readonly key: Hash; readonly run: string; readonly attempt: string; readonly failure: Failure };

/** Messages by their audience. They only save time: each may be lost, and what it says is then found by polling. */
export interface Messages {
  workers: { readonly type: "work"; readonly lane: Lane } | { readonly type: "stop"; readonly key: Hash };
  schedulers: Outcome | { readonly joined: WorkerInfo };
}

interface Peer extends FarmIdentity {
  readonly id: string;
}

export interface WorkerInfo extends Peer {
  readonly slots: number;
  readonly bytes: number;
  readonly engines: Readonly<Record<string, string>>;
  /** `fault` is why a job is waiting for the store. */
  readonly running: readonly { readonly key: Hash; readonly since: number; readonly fault?: string }[];
}

export interface SchedulerInfo extends Peer {
  readonly lanes: readonly Lane[];
}

export interface Peers {
  workers: WorkerInfo;
  schedulers: SchedulerInfo;
}
export type Role = keyof Peers;

/** How services find and signal each other. */
export interface Board {
  send<To extends Role>(to: To, message: Messages[To]): void;
  listen<As extends Role>(as: As, listener: (message: Messages[As]) => void): Promise<void>;
  /** Lasts `forMs`, unless it is made again. */
  announce<As extends Role>(as: As, peer: Peers[As], forMs: number): Promise<void>;
  leave(as: Role, id: string): Promise<void>;
  peers<Of extends Role>(of: Of): Promise<Peers[Of][]>;
}
