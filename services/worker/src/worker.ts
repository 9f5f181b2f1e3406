import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { InputError } from "@foldfarm/core";
import { BUILT_IN_ENGINE, failureOf, type Shard } from "@foldfarm/formats";
import {
  canServe,
  type EngineOffer,
  isSameFarm,
  type JobQueue,
  type Lane,
  type Messages,
  type QueuedJob,
  type SchedulerInfo,
  type TakenJob,
  type WorkerInfo,
} from "@foldfarm/queue";
import type { Logger } from "pino";
import type { JobControl } from "./executor.ts";
import { FarmClock } from "./farm-clock.ts";
import { Intake } from "./intake.ts";
import { type MemoryPool, PROCESS_BYTES, type Reservation } from "./memory-pool.ts";

export interface WorkerOptions {
  readonly profile: Omit<WorkerInfo, "running">;
  readonly queue: JobQueue;
  readonly memory: MemoryPool;
  readonly log: Logger;
  execute(taken: TakenJob, control: JobControl): Promise<Shard>;
  /** The engines and plug-ins as they are now. Users may edit, add or remove them while the worker runs. */
  findEngines(): Promise<EngineOffer>;
  /** Called when the engines differ from those that the worker had before. */
  onEnginesChanged?(): void;
  hasRunEnded(run: string): Promise<boolean>;
}

interface Running {
  readonly taken: TakenJob;
  /** Absent for a copy of another worker's job, which did not come from the queue. */
  readonly lane?: Lane;
  readonly since: number;
  readonly slots: number;
  readonly reservation: Reservation;
  /** Its reason is `HAND_BACK` if another worker should run the job. With any other, nobody wants the result. */
  readonly stopper: AbortController;
  ended?: Promise<void>;
  fault?: string;
  isCheckingRun?: boolean;
}

const HEARTBEAT_MS = 1000;
const PRESENCE_MS = 6 * HEARTBEAT_MS;
const ENGINE_POLL_MS = 5000;
/** How long a stopping worker waits for a queue that may be down. */
const LEAVE_DEADLINE_MS = 500;
/** A worker that another has overtaken is probably slow. For a while, it lets other idle workers take new jobs first. */
const SLOW_FOR_MS = 60_000;
const HEAD_START_MS = 300;
/** A longer timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const HAND_BACK = new Error("The job goes back to the queue.");

/** Takes a job from the queue whenever it has enough free slots and memory. It keeps no state about runs. */
export class Worker {
  private readonly running = new Set<Running>();
  /** After `stopping` the worker takes no more jobs. It goes on reporting those that it has until `stopped`. */
  private readonly stopping = new AbortController();
  private readonly stopped = new AbortController();
  private readonly intake: Intake;
  private readonly clock = new FarmClock();
  private profile: WorkerOptions["profile"];
  private schedulers: readonly SchedulerInfo[] = [];
  /** When the queue last answered. */
  heardAt = 0;
  private slowUntil = 0;
  private isFilling = false;
  private mayFindJob = false;

  constructor(private readonly options: WorkerOptions) {
    const { queue, memory, profile } = options;
    this.profile = profile;
    this.intake = new Intake(queue, memory, profile.slots, () => this.freeSlots);
    memory.on("change", () => void this.fillSlots());
  }

  get runningCount(): number {
    return this.running.size;
  }

  private get freeSlots(): number {
    return [...this.running].reduce((free, job) => free - job.slots, this.profile.slots);
  }

  private get info(): WorkerInfo {
    const running = [...this.running].map(({ taken: { key, deaths }, since, slots, fault }) => {
      return { key, since, slots, fault, isSuspect: deaths > 0 || undefined };
    });
    const isDraining = this.stopping.signal.aborted || undefined;
    return { ...this.profile, running, isDraining, reportedAt: Date.now() };
  }

  /**
   * Runs until `stop` is called. Rejects if the schedulers have another foldfarm version or another store.
   */
  async serve(): Promise<void> {
    const { queue, log } = this.options;
    const { signal } = this.stopped;
    await queue.board.listen("workers", (message) => this.hear(message));
    void this.pollEngines();
    for (let isNew = true; !signal.aborted; isNew = false) {
      try {
        await this.sendHeartbeat();
        if (isNew) queue.board.send("schedulers", { present: this.info });
      } catch (error) {
        if (error instanceof InputError) throw error;
        if (!signal.aborted) log.warn({ err: error }, "cannot reach the queue");
      }
      for (const job of this.running) void this.stopIfRunHasEnded(job);
      await sleep(HEARTBEAT_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  /** Stops taking jobs, and gives running jobs `graceMs` to finish. Any that remain go back to the queue. */
  async stop(graceMs: number): Promise<void> {
    this.stopping.abort();
    this.intake.forget(() => true);
    const within = (ms: number, work: unknown[]) =>
      Promise.race([
        Promise.allSettled(work),
        sleep(Math.min(ms, LONGEST_TIMER_MS), undefined, { ref: false }),
      ]);
    const endings = () => [...this.running].map((job) => job.ended);
    await within(graceMs, endings());
    this.stopped.abort();
    for (const job of this.running) job.stopper.abort(HAND_BACK);
    await within(LEAVE_DEADLINE_MS, [
      ...endings(),
      this.options.queue.board.leave("workers", this.profile.id),
    ]);
  }

  private hear(message: Messages["workers"]): void {
    if (message.type === "work") {
      if (Date.now() > this.slowUntil) this.watchLanes([message.lane]);
      else setTimeout(() => this.watchLanes([message.lane]), HEAD_START_MS).unref();
    } else if (message.type === "copy") {
      if (message.worker === this.profile.id) this.startCopy(message.queued);
    } else if (message.type === "roll call") {
      void this.answerRollCall();
    } else {
      if (message.overtaken === this.profile.id) this.slowUntil = Date.now() + SLOW_FOR_MS;
      for (const job of this.running) if (job.taken.key === message.key) job.stopper.abort();
    }
  }

  private async sendHeartbeat(): Promise<void> {
    const { board } = this.options.queue;
    const { profile } = this;
    const schedulers = await board.peers("schedulers");
    if (schedulers.length > 0 && !schedulers.some((scheduler) => isSameFarm(scheduler, profile))) {
      const [{ version }] = schedulers;
      throw new InputError(
        version === profile.version
          ? "This worker's store is not the scheduler's. Give both the same --store."
          : `This worker is foldfarm ${profile.version} and the scheduler is ${version}. Install ${version} here.`,
      );
    }
    this.schedulers = schedulers;
    this.clock.setBy(schedulers);
    if (this.stopped.signal.aborted) return;
    await board.announce("workers", this.info, PRESENCE_MS);
    this.heardAt = Date.now();
    this.watchLanes(schedulers.flatMap((scheduler) => scheduler.lanes));
  }

  private async pollEngines(): Promise<void> {
    const { signal } = this.stopping;
    while (await sleep(ENGINE_POLL_MS, true, { signal }).catch(() => false)) await this.refreshEngines();
  }

  private async refreshEngines(): Promise<void> {
    const { log } = this.options;
    const { engines, unusable } = await this.options.findEngines().catch((error: unknown) => {
      log.warn({ err: error }, "cannot list the engines");
      return this.profile;
    });
    this.profile = { ...this.profile, unusable };
    if (isDeepStrictEqual(engines, this.profile.engines)) return;
    log.info({ engines }, "engines changed");
    this.profile = { ...this.profile, engines };
    this.intake.forget((lane) => !canServe(this.profile, lane));
    this.options.onEnginesChanged?.();
  }

  private async answerRollCall(): Promise<void> {
    const { board } = this.options.queue;
    await this.refreshEngines();
    if (this.stopped.signal.aborted) return;
    // The announcement comes first, so that a scheduler which polls the board cannot go back to the old engines.
    await board.announce("workers", this.info, PRESENCE_MS).catch(() => undefined);
    board.send("schedulers", { present: this.info });
  }

  /** A scheduler stops its own runs' jobs. For a run that has none, only the journal tells that it was cancelled. */
  private async stopIfRunHasEnded(job: Running): Promise<void> {
    const { run } = job.taken;
    const isScheduled = () => this.schedulers.some(({ runs }) => runs.includes(run));
    if (job.isCheckingRun || isScheduled()) return;
    job.isCheckingRun = true;
    if ((await this.options.hasRunEnded(run)) && !isScheduled()) job.stopper.abort();
    job.isCheckingRun = false;
  }

  private watchLanes(lanes: readonly Lane[]): void {
    if (this.stopping.signal.aborted) return;
    for (const lane of lanes) if (canServe(this.profile, lane)) this.intake.watch(lane);
    void this.fillSlots();
  }

  private async fillSlots(): Promise<void> {
    this.mayFindJob = true;
    if (this.isFilling) return;
    this.isFilling = true;
    try {
      while (this.mayFindJob && this.freeSlots > 0 && !this.stopping.signal.aborted) {
        this.mayFindJob = false;
        if (await this.intake.takeOne((taken, lane) => this.start(taken, lane))) this.mayFindJob = true;
      }
    } catch (error) {
      if (!this.stopping.signal.aborted) this.options.log.warn({ err: error }, "cannot take a job");
    } finally {
      this.isFilling = false;
    }
  }

  /** Runs a job that is overdue on another worker. That worker keeps its lock, so there is none to finish here. */
  private startCopy(queued: QueuedJob): void {
    const isRunning = [...this.running].some(({ taken }) => taken.key === queued.key);
    if (isRunning || !this.intake.fits(this.intake.demandOf(queued))) return;
    const nothing = () => Promise.resolve();
    this.start({ ...queued, attempt: "copy", deaths: 0, finish: nothing, release: nothing });
  }

  private start(taken: TakenJob, lane?: Lane): void {
    if (this.stopping.signal.aborted) return void taken.release();
    const stopper = new AbortController();
    // Any number of a job's files may be waiting for the store at once, and each listens to this signal.
    setMaxListeners(0, stopper.signal);
    const { key, run, place } = taken;
    const isCopy = !lane || undefined;
    const log = this.options.log.child({ run, job: key, kind: taken.job.kind, ...place, isCopy });
    const demand = this.intake.demandOf(taken);
    const reservation = this.options.memory.reserve(demand, () => {
      log.warn("the jobs together need more memory than forecast; this one goes back to the queue");
      stopper.abort(HAND_BACK);
    });
    const job: Running = { taken, lane, since: Date.now(), slots: demand.slots, reservation, stopper };
    this.running.add(job);
    job.ended = this.work(job, log).finally(() => {
      this.running.delete(job);
      reservation.release();
    });
  }

  private async work(job: Running, log: Logger): Promise<void> {
    const { taken, reservation, slots } = job;
    const { signal } = job.stopper;
    const onFault = (fault: string | undefined) => {
      if (fault !== undefined) log.warn({ fault }, "the store failed; retrying");
      job.fault = fault;
    };
    log.info({ slots, forecastBytes: PROCESS_BYTES + taken.bytes }, "job started");
    try {
      await this.stopIfRunHasEnded(job);
      signal.throwIfAborted();
      const shard = await this.options.execute(taken, {
        signal,
        slots,
        reservation,
        onFault,
        now: this.clock.now,
      });
      log.info({ seconds: shard.seconds, peakBytes: shard.peakBytes }, "job finished");
      this.options.queue.board.send("schedulers", { key: taken.key, shard });
      await taken.finish();
    } catch (error) {
      if (!signal.aborted) return this.reportFailure(job, error, log);
      log.info("job stopped");
      await (signal.reason === HAND_BACK ? taken.release() : taken.finish());
    }
  }

  private async reportFailure({ taken, lane }: Running, error: unknown, log: Logger): Promise<void> {
    const { key, run, attempt } = taken;
    const failure = failureOf(error);
    log.warn({ failure }, "job failed");
    // A copy's failure does not count, because the original is still running.
    if (!lane) return;
    if (lane.engine.name !== BUILT_IN_ENGINE.name) await this.refreshEngines();
    // The job is not to blame if its engine has changed here. Another worker may still have the right version.
    if (!canServe(this.profile, lane)) return taken.release();
    // The job must leave the queue before the scheduler hears of the failure. Otherwise the queue would
    // ignore the retry as a duplicate.
    await taken.finish();
    this.options.queue.board.send("schedulers", { key, run, attempt, failure });
  }
}
