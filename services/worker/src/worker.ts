import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@foldfarm/core";
import { failureOf, type Hash, type Shard } from "@foldfarm/formats";
import {
  canServe,
  isSameFarm,
  type JobQueue,
  type Lane,
  type QueuedJob,
  type TakenJob,
  type WorkerInfo,
} from "@foldfarm/queue";
import type { Logger } from "pino";
import type { JobControl } from "./executor.ts";

export interface WorkerOptions {
  readonly profile: Omit<WorkerInfo, "running">;
  readonly queue: JobQueue;
  readonly log: Logger;
  execute(queued: QueuedJob, control: JobControl): Promise<Shard>;
}

interface Running {
  readonly key: Hash;
  readonly since: number;
  readonly bytes: number;
  readonly stopper: AbortController;
  ended?: Promise<void>;
  fault?: string;
}

const HEARTBEAT_MS = 1000;
const PRESENCE_MS = 6 * HEARTBEAT_MS;
/** How long a stopping worker waits for a queue that may be down. */
const LEAVE_DEADLINE_MS = 500;

/**
 * Takes a job from the queue whenever it has a free slot and enough free memory. It keeps no state about
 * runs.
 */
export class Worker {
  private readonly lanes = new Map<string, Lane>();
  private readonly running = new Set<Running>();
  private readonly stopping = new AbortController();
  /** When the queue last answered. */
  heardAt = 0;
  private isFilling = false;
  private mayFindJob = false;

  constructor(private readonly options: WorkerOptions) {}

  get runningCount(): number {
    return this.running.size;
  }

  /**
   * Runs until `stop` is called. Rejects if the schedulers have another foldfarm version or another store.
   */
  async serve(): Promise<void> {
    const { queue, profile, log } = this.options;
    const { signal } = this.stopping;
    await queue.board.listen("workers", (message) => {
      if (message.type === "work") this.watchLanes([message.lane]);
      else for (const job of this.running) if (job.key === message.key) job.stopper.abort();
    });
    for (let isNew = true; !signal.aborted; isNew = false) {
      try {
        await this.sendHeartbeat();
        if (isNew) queue.board.send("schedulers", { joined: { ...profile, running: [] } });
      } catch (error) {
        if (error instanceof InputError) throw error;
        if (!signal.aborted) log.warn({ err: error }, "cannot reach the queue");
      }
      await sleep(HEARTBEAT_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  /** Stops taking jobs, and gives running jobs `graceMs` to finish. Any that remain go back to the queue. */
  async stop(graceMs: number): Promise<void> {
    this.stopping.abort();
    const { queue, profile } = this.options;
    const within = (ms: number, work: unknown[]) =>
      Promise.race([Promise.allSettled(work), sleep(ms, undefined, { ref: false })]);
    const endings = () => [...this.running].map((job) => job.ended);
    await within(graceMs, endings());
    for (const job of this.running) job.stopper.abort();
    await within(LEAVE_DEADLINE_MS, [...endings(), queue.board.leave("workers", profile.id)]);
  }

  private async sendHeartbeat(): Promise<void> {
    const { queue, profile } = this.options;
    const schedulers = await queue.board.peers("schedulers");
    if (schedulers.length > 0 && !schedulers.some((scheduler) => isSameFarm(scheduler, profile))) {
      const [{ version }] = schedulers;
      throw new InputError(
        version === profile.version
          ? "This worker's store is not the scheduler's. Give both the same --store."
          : `This worker is foldfarm ${profile.version} and the scheduler is ${version}. Install ${version} here.`,
      );
    }
    const running = [...this.running].map(({ key, since, fault }) => ({ key, since, fault }));
    await queue.board.announce("workers", { ...profile, running }, PRESENCE_MS);
    this.heardAt = Date.now();
    this.watchLanes(schedulers.flatMap((scheduler) => scheduler.lanes));
  }

  private watchLanes(lanes: readonly Lane[]): void {
    for (const lane of lanes) if (canServe(this.options.profile, lane)) this.lanes.set(lane.name, lane);
    void this.fillSlots();
  }

  private async fillSlots(): Promise<void> {
    this.mayFindJob = true;
    if (this.isFilling) return;
    this.isFilling = true;
    try {
      while (
        this.mayFindJob &&
        this.running.size < this.options.profile.slots &&
        !this.stopping.signal.aborted
      ) {
        this.mayFindJob = false;
        if (await this.takeOne()) this.mayFindJob = true;
      }
    } catch (error) {
      if (!this.stopping.signal.aborted) this.options.log.warn({ err: error }, "cannot take a job");
    } finally {
      this.isFilling = false;
    }
  }

  private async takeOne(): Promise<boolean> {
    const { queue, profile } = this.options;
    const freeBytes = [...this.running].reduce((free, job) => free - job.bytes, profile.bytes);
    for (const lane of [...this.lanes.values()]) {
      const taken = lane.bytes <= freeBytes ? await queue.take(lane) : undefined;
      if (!taken) continue;
      // The lane moves to the end of the list, so that one busy lane cannot starve the others.
      this.lanes.delete(lane.name);
      this.lanes.set(lane.name, lane);
      if (this.stopping.signal.aborted) await taken.release();
      else this.start(taken, lane);
      return true;
    }
    return false;
  }

  private start(taken: TakenJob, lane: Lane): void {
    const stopper = new AbortController();
    // Any number of a job's files may be waiting for the store at once, and each listens to this signal.
    setMaxListeners(0, stopper.signal);
    const job: Running = { key: taken.key, since: Date.now(), bytes: lane.bytes, stopper };
    this.running.add(job);
    job.ended = this.work(taken, job).finally(() => {
      this.running.delete(job);
      void this.fillSlots();
    });
  }

  private async work(taken: TakenJob, job: Running): Promise<void> {
    const { signal } = job.stopper;
    const { key, run, place, attempt } = taken;
    const { board } = this.options.queue;
    const log = this.options.log.child({ run, job: key, kind: taken.job.kind, ...place });
    const onFault = (fault: string | undefined) => {
      if (fault !== undefined) log.warn({ fault }, "the store failed; retrying");
      job.fault = fault;
    };
    log.info("job started");
    try {
      const shard = await this.options.execute(taken, { signal, onFault });
      log.info({ seconds: shard.seconds, peakBytes: shard.peakBytes }, "job finished");
      board.send("schedulers", { key, shard });
      await taken.finish();
    } catch (error) {
      if (signal.aborted) {
        log.info("job stopped");
        await (this.stopping.signal.aborted ? taken.release() : taken.finish());
        return;
      }
      const failure = failureOf(error);
      log.warn({ failure }, "job failed");
      // The job must leave the queue before the scheduler hears of the failure. Otherwise the queue would
      // ignore the retry as a duplicate.
      await taken.finish();
      board.send("schedulers", { key, run, attempt, failure });
    }
  }
}
