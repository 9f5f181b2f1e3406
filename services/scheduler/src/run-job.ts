import type { Hash, Job, Shard } from "@foldfarm/formats";
import type { Scheduling } from "@foldfarm/plan";
import type { Lane, Limits, Outcome, QueuedJob } from "@foldfarm/queue";

/** The cells that a run has yet to train. */
export interface WorkAhead {
  readonly cells: number;
  /** Their CPU time. Undefined until some cell has shown how good the forecasts are. */
  readonly seconds?: number;
}

/** A run, as the dispatcher sees it. */
export interface Owner {
  readonly id: string;
  readonly isPaused: boolean;
  readonly workAhead: WorkAhead;
  /** Called when a worker has finished or failed one of the run's jobs. */
  onOutcome(runJob: RunJob, outcome: Outcome): void;
}

/**
 * One run's record of a job, from when its plan asks for the job until there is a shard or a final failure. If several
 * runs ask for the same job, each has its own record, and the job is queued only once.
 */
export class RunJob {
  readonly promise: Promise<Shard>;
  /** Settles `promise`. It is cleared afterwards to save memory, because a run keeps all of its records. */
  waiter?: { resolve(shard: Shard): void; reject(error: Error): void };
  state: "open" | "done" | "failed" | "dropped" = "open";
  shard?: Shard;
  retries = 0;
  /** Its memory forecast. This and its lane are settled only once it is known that the job has to run. */
  bytes = 0;

  constructor(
    readonly key: Hash,
    readonly job: Job,
    readonly scheduling: Scheduling,
    readonly owner: Owner,
    public lane: Lane,
    readonly limits: Limits,
    /** How long the job is forecast to take. */
    readonly seconds: number,
    /** How many jobs the run had asked for before this one. */
    readonly sequence: number,
  ) {
    this.promise = new Promise((resolve, reject) => (this.waiter = { resolve, reject }));
  }

  get threads(): number {
    return this.scheduling.threads ?? 1;
  }

  toQueued(): QueuedJob {
    const { key, job, owner, scheduling, limits, bytes, threads } = this;
    return { key, job, run: owner.id, place: scheduling.place ?? {}, limits, bytes, threads };
  }
}
