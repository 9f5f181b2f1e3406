import { InputError } from "@foldfarm/core";
import {
  type Contract,
  type Failure,
  type Hash,
  type Job,
  JobError,
  jobKey,
  type Shard,
} from "@foldfarm/formats";
import { forecastMemory, requirementsOf } from "@foldfarm/jobs";
import { largestForecastFor, type Outcome } from "@foldfarm/queue";
import { nanoid } from "nanoid";
import type { RunContext } from "./context.ts";
import { backOffMs, finalFailure } from "./retry-policy.ts";
import { type Owner, RunJob } from "./run-job.ts";
import { describeObstacle } from "./status.ts";

interface Errand {
  readonly runJob: RunJob;
  readonly failures: Failure[];
  askers: number;
  leaving?: NodeJS.Timeout;
}

const MOST_OPEN = 64;
const LIMITS = { seconds: 3600 };
/** An errand outlives its last asker by this long, so that a client can wait for it in several short requests. */
const GRACE_MS = 5000;

/**
 * Jobs that belong to no run, such as profiling an upload. They go through the queue like any other, so their work
 * stays out of the scheduler's process. No run pins their shards, so `gc` removes those.
 */
export class Errands implements Owner {
  readonly id = `errands-${nanoid()}`;
  readonly isPaused = false;
  readonly workAhead = { cells: 0 };
  private readonly open = new Map<Hash, Errand>();
  private sequence = 0;

  constructor(private readonly context: RunContext) {}

  /** Why the errands cannot start, if they cannot. */
  get obstacle(): string | undefined {
    const { dispatcher } = this.context;
    return describeObstacle(
      dispatcher,
      dispatcher.lanes.filter((backlog) => backlog.has(this)),
    );
  }

  /**
   * Gives the job's shard, from the store if it is there. Rejects with an `InputError` if the job refuses its input, and with
   * the signal's reason if that aborts. The job is stopped soon after nobody waits for it.
   */
  async ask<Own extends Contract>(job: Job<Own>, signal?: AbortSignal): Promise<Shard<Own>> {
    const key = jobKey(job);
    const stored = await this.context.store.readShard<Own>(key);
    if (stored) return stored;
    const fresh = await this.create(key, job);
    signal?.throwIfAborted();
    const errand = this.open.get(key) ?? this.start(fresh);
    clearTimeout(errand.leaving);
    errand.askers++;
    let giveUp = () => {};
    try {
      return await new Promise((resolve, reject) => {
        signal?.addEventListener("abort", (giveUp = () => reject(signal.reason as Error)));
        (errand.runJob.promise as Promise<Shard<Own>>).then(resolve, reject);
      });
    } finally {
      signal?.removeEventListener("abort", giveUp);
      if (--errand.askers === 0) errand.leaving = setTimeout(() => this.end(errand), GRACE_MS).unref();
    }
  }

  onOutcome(runJob: RunJob, outcome: Outcome): void {
    const errand = this.open.get(runJob.key);
    if (errand?.runJob !== runJob) return;
    if ("shard" in outcome) return runJob.waiter?.resolve(outcome.shard);
    errand.failures.push(outcome.failure);
    // A run would make a damaged blob again, but an errand does not know where its inputs came from.
    const failure = outcome.failure.kind === "damaged" ? outcome.failure : finalFailure(errand.failures);
    if (failure)
      return runJob.waiter?.reject(
        failure.kind === "input" ? new InputError(failure.message) : new JobError(failure),
      );
    const again = () => runJob.state === "open" && this.context.dispatch(runJob);
    setTimeout(again, backOffMs(errand.failures.length)).unref();
  }

  private async create(key: Hash, job: Job): Promise<RunJob> {
    const { context } = this;
    const { role, engine, seconds } = requirementsOf(job);
    const { bytes } = await forecastMemory(job, { blobBytes: context.blobBytes });
    const most = largestForecastFor(
      context.dispatcher.largestMemoryFor(context.laneFor({ role, engine, bytes: 0 })),
    );
    const lane = context.laneFor({ role, engine, bytes: Math.min(bytes, most) });
    return Object.assign(new RunJob(key, job, {}, this, lane, LIMITS, seconds, this.sequence++), { bytes });
  }

  private start(runJob: RunJob): Errand {
    if (this.open.size >= MOST_OPEN)
      throw new InputError(
        `${MOST_OPEN} requests are already waiting for workers. Try again when some have ended.`,
      );
    const errand = { runJob, failures: [], askers: 0 };
    this.open.set(runJob.key, errand);
    this.context.dispatch(runJob);
    return errand;
  }

  private end({ runJob }: Errand): void {
    runJob.state = "dropped";
    this.context.dispatcher.drop(runJob);
    this.open.delete(runJob.key);
  }
}
