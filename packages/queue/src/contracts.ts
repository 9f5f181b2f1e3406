import type { Engine, Failure, Hash, Job, JobRole, Place, Shard } from "@foldfarm/formats";

/** Services work together only if they have the same foldfarm version and the same store. */
export interface FarmIdentity {
  readonly version: string;
  /** The id of the store. */
  readonly store: string;
}

/** One BullMQ queue, for the jobs that need the same service, the same engine and about the same amount of memory. */
export interface Lane extends FarmIdentity {
  readonly name: string;
  readonly role: JobRole;
  readonly engine: Engine;
  /** The memory that a worker must have in all to serve this lane. Each job carries its own exact forecast. */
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
  /** The memory that it is forecast to need, besides that of an empty process. */
  readonly bytes: number;
  /** The threads that it asks for. Each takes one of the worker's slots. */
  readonly threads: number;
}

/**
 * A job that a worker has taken from the queue. The worker keeps its lock on the job until it calls `finish`
 * or `release`. Neither of them throws.
 */
export interface TakenJob extends QueuedJob {
  /** An id for this one try at the job. A retry gets another. */
  readonly attempt: string;
  /** How many workers have died or fallen silent while they held this job. */
  readonly deaths: number;
  /** Removes the job from the queue, whether it succeeded or failed. */
  finish(): Promise<void>;
  /** Puts the job back at the front of its lane, for whichever worker has room for it. */
  release(): Promise<void>;
}

/** How one try at a job ended. */
export type Outcome =
  | { readonly key: Hash; readonly shard: Shard }
  | { readonly key: Hash; readonly run: string; readonly attempt: string; readonly failure: Failure };

/**
 * The messages that each kind of service receives. They only save time: if one is lost, the service finds out
 * the same thing by polling.
 */
export interface Messages {
  workers:
    | { readonly type: "work"; readonly lane: Lane }
    /** `overtaken` is the worker that had the job first, if a copy of the job finished sooner. */
    | { readonly type: "stop"; readonly key: Hash; readonly overtaken?: string }
    /** Asks one worker to run a job that is overdue on another. */
    | { readonly type: "copy"; readonly worker: string; readonly queued: QueuedJob }
    /** Asks every worker to look at its engines again, and to answer with `present`. */
    | { readonly type: "roll call" };
  schedulers: Outcome | { readonly present: WorkerInfo };
}

interface Peer extends FarmIdentity {
  readonly id: string;
}

interface RunningJob {
  readonly key: Hash;
  readonly since: number;
  readonly slots: number;
  /** Set while the job waits for a failing store, and says why. */
  readonly fault?: string;
  /** An earlier worker died while it held this job, and the job may have been the cause. */
  readonly isSuspect?: true;
}

/** What a worker can run. */
export interface EngineOffer {
  /** Its engines and plug-ins by name, with their versions. */
  readonly engines: Readonly<Record<string, string>>;
  /** The plug-ins that it has but cannot run, named as engines are, each with the reason and the remedy. */
  readonly unusable?: Readonly<Record<string, string>>;
}

export interface WorkerInfo extends Peer, EngineOffer {
  readonly role: JobRole;
  readonly slots: number;
  readonly bytes: number;
  readonly running: readonly RunningJob[];
  /** When it sent this report, by its own clock. A dead worker's last report stays on the board for a while. */
  readonly reportedAt?: number;
  /** It has been told to stop. It finishes its running jobs, and takes no others. */
  readonly isDraining?: true;
}

export interface SchedulerInfo extends Peer {
  readonly lanes: readonly Lane[];
  /** The runs whose jobs it will stop if they are no longer wanted. Workers check on any other run themselves. */
  readonly runs: readonly string[];
  /** When it sent this report, by its own clock. */
  readonly reportedAt?: number;
}

export interface Peers {
  workers: WorkerInfo;
  schedulers: SchedulerInfo;
}
export type Role = keyof Peers;

/** Lets services find each other and send each other messages. */
export interface Board {
  send<To extends Role>(to: To, message: Messages[To]): void;
  listen<As extends Role>(as: As, listener: (message: Messages[As]) => void): Promise<void>;
  /** Lists a service as present for the next `forMs`. It must announce itself again to stay listed. */
  announce<As extends Role>(as: As, peer: Peers[As], forMs: number): Promise<void>;
  leave(as: Role, id: string): Promise<void>;
  peers<Of extends Role>(of: Of): Promise<Peers[Of][]>;
}
