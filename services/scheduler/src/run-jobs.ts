import {
  type Failure,
  type Hash,
  type Job,
  JobError,
  jobKey,
  type PinnedJob,
  type RunSetup,
  type Shard,
} from "@foldfarm/formats";
import { forecastMemory, kindOf, requirementsOf } from "@foldfarm/jobs";
import type { Scheduling } from "@foldfarm/plan";
import { largestForecastFor, type Outcome } from "@foldfarm/queue";
import type { Journal } from "@foldfarm/store";
import pMap from "p-map";
import type { RunContext } from "./context.ts";
import { absentEngine } from "./engines.ts";
import { Progress } from "./progress.ts";
import { backOffMs, finalFailure } from "./retry-policy.ts";
import { type Owner, RunJob } from "./run-job.ts";

export interface RunJobsOwner extends Owner {
  readonly journal: Journal;
  /** Retries a call to the store until it succeeds, or the run is closed. */
  persist<Value>(call: () => Promise<Value>): Promise<Value>;
  onFailure(failure: Failure): void;
  onError(error: unknown): void;
}

const LOOKUP_BATCH = 1000;
const PARALLEL_LOOKUPS = 32;
const GIGABYTE = 2 ** 30;

/**
 * One run's jobs. It gets the shards that the plan asks for, from the store if they exist and otherwise from
 * workers.
 */
export class RunJobs {
  progress: Progress;
  /** The jobs that have been asked for but not yet pinned in the store. */
  unpinned: PinnedJob[] = [];
  private readonly byMember = new Map<string | undefined, Map<Hash, RunJob>>();
  private readonly unchecked: RunJob[] = [];
  private isLookingUp = false;
  private sequence = 0;

  constructor(
    private readonly owner: RunJobsOwner,
    private readonly context: RunContext,
  ) {
    this.progress = new Progress(owner.journal.record.id);
  }

  *[Symbol.iterator](): IterableIterator<RunJob> {
    for (const jobs of this.byMember.values()) yield* jobs.values();
  }

  /**
   * Asking for a job again returns the same promise, so a plan can be restarted from its beginning at any
   * time.
   */
  get(job: Job, scheduling: Scheduling): Promise<Shard> {
    // A measurement of the machine is no function of the job alone, so no other run may reuse it.
    const key = jobKey(kindOf(job).measuresMachine ? { ...job, run: this.owner.id } : job);
    const member = scheduling.place?.member;
    const jobs = this.byMember.get(member) ?? new Map<Hash, RunJob>();
    const known = jobs.get(key);
    if (known) return known.promise;
    const runJob = this.create(key, job, scheduling);
    this.byMember.set(member, jobs.set(key, runJob));
    this.progress.opened(runJob);
    this.unpinned.push({ key, kind: job.kind, ...scheduling.place });
    this.unchecked.push(runJob);
    if (!this.isLookingUp) this.lookUp().catch((error: unknown) => this.owner.onError(error));
    return runJob.promise;
  }

  /** Stops work on a member's unfinished jobs. Their promises never settle. */
  abandon(member: string, state: "failed" | "dropped"): void {
    const jobs = this.byMember.get(member);
    for (const runJob of jobs?.values() ?? [])
      if (this.settle(runJob, state) && state === "dropped") jobs?.delete(runJob.key);
  }

  /** Forgets the matching jobs, as if the plan had never asked for them. */
  forget(which: (runJob: RunJob) => boolean): void {
    for (const runJob of this) {
      if (!which(runJob)) continue;
      this.settle(runJob, "dropped");
      this.byMember.get(runJob.scheduling.place?.member)?.delete(runJob.key);
    }
    this.progress = new Progress(this.owner.journal.record.id);
    for (const runJob of this) {
      this.progress.opened(runJob);
      if (runJob.state !== "open") this.progress.settled(runJob);
    }
  }

  /** Fails the unfinished jobs whose engine is not among `offered`. */
  failWithoutEngine(offered: RunSetup["engines"]): void {
    for (const runJob of this) {
      const absent = runJob.state === "open" && absentEngine(runJob.lane.engine, offered);
      if (absent) this.fail(runJob, absent);
    }
  }

  private create(key: Hash, job: Job, scheduling: Scheduling): RunJob {
    const { timeoutSeconds, memoryGb } = this.owner.journal.record.setup.experiment.limits;
    const limits = { seconds: timeoutSeconds, bytes: memoryGb && memoryGb * GIGABYTE };
    const { role, engine, seconds } = requirementsOf(job, scheduling.size);
    const lane = this.context.laneFor({ role, engine, bytes: 0 });
    return new RunJob(key, job, scheduling, this.owner, lane, limits, seconds, this.sequence++);
  }

  private async assignMemory(runJob: RunJob): Promise<void> {
    const { job, scheduling, limits, lane } = runJob;
    const { blobBytes } = this.context;
    const { bytes, isRough } = await forecastMemory(job, { size: scheduling.size, blobBytes });
    runJob.bytes = Math.min(bytes, limits.bytes ?? Infinity);
    // A rough forecast sends a job to a large worker if there is one, but is no reason to wait for one.
    const most = isRough ? largestForecastFor(this.context.dispatcher.largestMemoryFor(lane)) : Infinity;
    runJob.lane = this.context.laneFor({ ...lane, bytes: Math.min(runJob.bytes, most) });
  }

  private async lookUp(): Promise<void> {
    this.isLookingUp = true;
    // Wait until the plan has asked for all that it can, so that the longest jobs are known before any is
    // queued.
    await new Promise(setImmediate);
    while (this.unchecked.length > 0) {
      const batch = this.unchecked.splice(0, LOOKUP_BATCH);
      const read = async (runJob: RunJob) => {
        const shard = await this.owner.persist(() => this.context.store.readShard(runJob.key));
        if (!shard) await this.assignMemory(runJob);
        return shard;
      };
      const shards = await pMap(batch, read, { concurrency: PARALLEL_LOOKUPS });
      batch.forEach((runJob, index) => {
        const shard = shards[index];
        if (shard) this.succeed(runJob, shard);
        else this.dispatch(runJob);
      });
    }
    this.isLookingUp = false;
  }

  private dispatch(runJob: RunJob): void {
    if (runJob.state !== "open" || this.failIfOutOfTries(runJob)) return;
    const { setup } = this.owner.journal.record;
    const absent = this.context.isClosedFarm && absentEngine(runJob.lane.engine, setup.engines);
    if (absent) return this.fail(runJob, absent);
    this.context.dispatch(runJob);
  }

  async onOutcome(runJob: RunJob, outcome: Outcome): Promise<void> {
    if ("shard" in outcome) return this.succeed(runJob, outcome.shard);
    const { key, attempt, failure } = outcome;
    this.owner.onFailure(failure);
    // Failures of the store are not recorded. They are not the job's fault, and the store might not accept
    // the entry.
    if (failure.kind !== "storage" && failure.kind !== "damaged") {
      await this.owner.persist(() => this.owner.journal.append({ type: "failure", key, attempt, failure }));
    }
    if (!this.failIfOutOfTries(runJob))
      setTimeout(() => this.dispatch(runJob), backOffMs(++runJob.retries)).unref();
  }

  private failIfOutOfTries(runJob: RunJob): boolean {
    const failure = finalFailure([...(this.owner.journal.record.failures.get(runJob.key)?.values() ?? [])]);
    if (failure) this.fail(runJob, failure);
    return failure !== undefined;
  }

  private fail(runJob: RunJob, failure: Failure): void {
    runJob.waiter?.reject(new JobError(failure));
    this.settle(runJob, "failed");
  }

  private succeed(runJob: RunJob, shard: Shard): void {
    runJob.waiter?.resolve(shard);
    this.settle(runJob, "done", shard);
  }

  private settle(runJob: RunJob, state: RunJob["state"], shard?: Shard): boolean {
    if (runJob.state !== "open") return false;
    this.context.dispatcher.drop(runJob);
    runJob.waiter = undefined;
    runJob.state = state;
    runJob.shard = shard;
    this.progress.settled(runJob);
    return true;
  }
}
