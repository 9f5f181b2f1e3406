import type { Hash, Shard } from "@foldfarm/formats";
import { canServe, type JobQueue, type Lane, type Outcome, type WorkerInfo } from "@foldfarm/queue";
import type { Store } from "@foldfarm/store";
import pMap from "p-map";
import { Backlog } from "./backlog.ts";
import type { Owner, RunJob } from "./run-job.ts";
import { Stragglers } from "./stragglers.ts";

interface Enqueued {
  readonly runJob: RunJob;
  checkedAt: number;
}

/**
 * The queue holds one waiting job for each running one. No slot is then idle, and a new run never waits long.
 */
const JOBS_PER_SLOT = 2;
const RECHECK_MS = 3000;
/**
 * A worker that is just taking a job can miss a message to stop it, so the message is sent this many times.
 */
const STOP_REPEATS = 3;
/**
 * Every idle worker polls the queue on a wake-up call, so calls are spaced to allow about 1,000 polls a
 * second.
 */
const WAKE_UP_GAP_MS_PER_WORKER = 1;

/** Moves jobs from all runs into the queue, a few at a time, and tells each run how its jobs ended. */
export class Dispatcher {
  workers: readonly WorkerInfo[] = [];
  /** The jobs that workers last reported running. */
  running: ReadonlySet<Hash> = new Set();
  readonly counts = { dispatched: 0, finished: 0, failed: 0 };
  /** When the queue last answered. Undefined until the queue has been opened. */
  heardAt?: number;

  private readonly backlogs = new Map<string, Backlog>();
  /**
   * Each unfinished job's records, one for each run or member that wants it. They are arrays because most
   * hold one record, and a set takes far more memory. An array is replaced and never changed, so it is safe
   * to loop over.
   */
  private readonly wanted = new Map<Hash, readonly RunJob[]>();
  private readonly enqueued = new Map<Hash, Enqueued>();
  /** Jobs that no run wants any more, each with the number of stop messages still to send. */
  private readonly toStop = new Map<Hash, { readonly lane: Lane; repeats: number }>();
  private readonly stragglers: Stragglers;
  /** Lanes whose wake-up call is rate-limited. True if another call is due when the wait ends. */
  private readonly pendingWakeUps = new Map<Lane, boolean>();
  private queue?: JobQueue;
  private isPumpDue = false;

  constructor(
    private readonly store: Store,
    private readonly onError: (error: unknown) => void,
    copyAfterMs: number,
  ) {
    this.stragglers = new Stragglers(copyAfterMs);
  }

  attach(queue: JobQueue): void {
    this.queue = queue;
    this.schedulePump();
  }

  get lanes(): readonly Backlog[] {
    return [...this.backlogs.values()];
  }

  get trainingSlots(): number {
    const training = this.workers.filter(({ role, isDraining }) => role === "worker" && !isDraining);
    return training.reduce((sum, { slots }) => sum + slots, 0);
  }

  /** The runs under whose names jobs are in the queue. A run that has ended is among them while another wants its job. */
  get queuedRuns(): Set<string> {
    return new Set(Array.from(this.enqueued.values(), ({ runJob }) => runJob.owner.id));
  }

  /** The memory of the largest worker that can serve this lane, or 0 if there is none. */
  largestMemoryFor(lane: Lane): number {
    return this.workers.reduce(
      (most, worker) => (canServe(worker, lane) ? Math.max(most, worker.bytes) : most),
      0,
    );
  }

  /** The run's jobs that workers last reported as running. */
  runningFor(owner: Owner): RunJob[] {
    return [...this.running].flatMap((key) =>
      (this.wanted.get(key) ?? []).filter((runJob) => runJob.owner === owner),
    );
  }

  /** If a worker with one of the run's jobs is waiting for the store, the reason. */
  storeFaultFor(owner: Owner): string | undefined {
    const isOwners = (key: Hash) => this.wanted.get(key)?.some((runJob) => runJob.owner === owner);
    for (const { id, running } of this.workers) {
      const job = running.find(({ key, fault }) => fault !== undefined && isOwners(key));
      if (job) return `${job.fault} (on ${id})`;
    }
    return undefined;
  }

  setWorkers(workers: readonly WorkerInfo[]): void {
    this.workers = workers;
    this.heardAt = Date.now();
    this.running = new Set(workers.flatMap(({ running }) => running.map(({ key }) => key)));
    for (const backlog of this.backlogs.values()) backlog.slots = this.slotsFor(backlog.lane);
    this.schedulePump();
  }

  add(runJob: RunJob): void {
    const { key } = runJob;
    this.wanted.set(key, (this.wanted.get(key) ?? []).concat(runJob));
    this.backlogOf(runJob.lane).add(runJob);
    this.schedulePump();
  }

  /** Withdraws one run's interest in a job. The job itself is stopped only if no other run wants it. */
  drop(runJob: RunJob): void {
    const { key } = runJob;
    if (!this.forget(runJob) || this.wanted.has(key)) return;
    // If an earlier scheduler queued the job, only its worker's report shows that it is running.
    if (!this.enqueued.has(key) && !this.running.has(key)) return;
    const { lane } = this.enqueued.get(key)?.runJob ?? runJob;
    this.dequeue(key);
    this.toStop.set(key, { lane, repeats: STOP_REPEATS });
    this.stop(key);
  }

  /** Takes a paused run's waiting jobs back out of the queue. Those that are running finish. */
  async recall(owner: Owner): Promise<void> {
    for (const [key, { runJob }] of [...this.enqueued]) {
      if (runJob.owner === owner && (await this.queue?.recall(runJob.lane, key))) this.requeue(key);
    }
  }

  onOutcome(outcome: Outcome): void {
    this.counts["shard" in outcome ? "finished" : "failed"]++;
    if ("shard" in outcome) this.endRace(outcome.key, outcome.shard);
    for (const runJob of this.wanted.get(outcome.key) ?? []) {
      // A failure counts only for the run whose limits applied. Other runs get their own try.
      if ("failure" in outcome && outcome.run !== runJob.owner.id) continue;
      this.forget(runJob);
      runJob.owner.onOutcome(runJob, outcome);
    }
    this.requeue(outcome.key);
  }

  /**
   * Recovers from lost jobs and lost messages. If a job is neither running nor in the queue, its shard is
   * looked up in the store, and without one it is queued again.
   */
  async audit(): Promise<void> {
    for (const key of this.toStop.keys()) this.stop(key);
    const now = Date.now();
    const due = [...this.enqueued].filter(
      ([key, { checkedAt }]) => now - checkedAt > RECHECK_MS && !this.running.has(key),
    );
    const check = async ([key, entry]: [Hash, Enqueued]) => {
      entry.checkedAt = now;
      if (await this.queue?.has(entry.runJob.lane, key)) return;
      const shard = await this.store.readShard(key);
      if (this.enqueued.get(key) !== entry) return;
      if (shard) this.onOutcome({ key, shard });
      else this.requeue(key);
    };
    await pMap(due, check, { concurrency: 32 });
  }

  /** Gives idle workers copies of jobs that are overdue, unless other jobs are waiting for those workers. */
  copyStragglers(): RunJob[] {
    const waitingLanes = new Set<Lane>();
    for (const [key, { runJob }] of this.enqueued) if (!this.running.has(key)) waitingLanes.add(runJob.lane);
    const isAwaited = (worker: WorkerInfo) => [...waitingLanes].some((lane) => canServe(worker, lane));
    const jobToCopy = (key: Hash) => this.wanted.get(key)?.find(({ owner }) => !owner.isPaused);
    const copies = this.stragglers.chooseCopies(this.workers, { isAwaited, jobToCopy }, performance.now());
    for (const { worker, runJob } of copies)
      this.queue?.board.send("workers", { type: "copy", worker, queued: runJob.toQueued() });
    return copies.map(({ runJob }) => runJob);
  }

  schedulePump(): void {
    if (this.isPumpDue) return;
    this.isPumpDue = true;
    setImmediate(() => {
      this.isPumpDue = false;
      for (const backlog of this.backlogs.values()) if (this.queue) this.pump(this.queue, backlog);
    });
  }

  private pump(queue: JobQueue, backlog: Backlog): void {
    const { lane, slots } = backlog;
    // If the queue already holds well over one job a slot, all workers are busy and need no wake-up call.
    const mayHaveIdlers = backlog.enqueued <= 1.5 * slots;
    const adding: Promise<void>[] = [];
    while (backlog.enqueued < JOBS_PER_SLOT * slots) {
      const runJob = backlog.next();
      if (!runJob) break;
      const { key } = runJob;
      if (this.enqueued.has(key)) continue;
      this.enqueued.set(key, { runJob, checkedAt: Date.now() });
      this.toStop.delete(key);
      backlog.countEnqueued(runJob.owner, 1);
      adding.push(queue.add(lane, runJob.toQueued()));
    }
    if (adding.length === 0) return;
    this.counts.dispatched += adding.length;
    // If adding a job fails, `audit` notices that it is missing and queues it again.
    Promise.all(adding).then(() => {
      if (mayHaveIdlers) this.wakeWorkers(lane);
    }, this.onError);
  }

  private wakeWorkers(lane: Lane): void {
    const mustWait = this.pendingWakeUps.has(lane);
    this.pendingWakeUps.set(lane, mustWait);
    if (mustWait) return;
    this.queue?.board.send("workers", { type: "work", lane });
    setTimeout(() => {
      const isDue = this.pendingWakeUps.get(lane);
      this.pendingWakeUps.delete(lane);
      if (isDue) this.wakeWorkers(lane);
    }, WAKE_UP_GAP_MS_PER_WORKER * this.workers.length).unref();
  }

  /** Notes how long a finished job took, and stops the other workers that are running it. */
  private endRace(key: Hash, { seconds, worker }: Shard): void {
    const [runJob] = this.wanted.get(key) ?? [];
    if (!runJob) return;
    this.stragglers.recordDuration(runJob, seconds);
    const first = this.stragglers.firstWorkerIfCopied(key);
    if (first === undefined) return;
    this.queue?.board.send("workers", { type: "stop", key, overtaken: first === worker ? undefined : first });
  }

  /** The job is recalled each time, because a worker that has no room for it may have just put it back. */
  private stop(key: Hash): void {
    const entry = this.toStop.get(key);
    if (!entry) return;
    this.queue?.recall(entry.lane, key).then(() => {
      if (this.toStop.get(key) !== entry) return;
      this.queue?.board.send("workers", { type: "stop", key });
      if (--entry.repeats === 0) this.toStop.delete(key);
    }, this.onError);
  }

  private forget(runJob: RunJob): boolean {
    const wanting = this.wanted.get(runJob.key);
    if (!wanting?.includes(runJob)) return false;
    if (wanting.length === 1) this.wanted.delete(runJob.key);
    else this.wanted.set(runJob.key, wanting.toSpliced(wanting.indexOf(runJob), 1));
    this.backlogOf(runJob.lane).remove(runJob);
    return true;
  }

  private dequeue(key: Hash): void {
    const entry = this.enqueued.get(key);
    if (!entry) return;
    this.enqueued.delete(key);
    this.backlogOf(entry.runJob.lane).countEnqueued(entry.runJob.owner, -1);
    this.schedulePump();
  }

  private requeue(key: Hash): void {
    this.dequeue(key);
    for (const runJob of this.wanted.get(key) ?? []) this.backlogOf(runJob.lane).add(runJob);
  }

  private slotsFor(lane: Lane): number {
    return this.workers.reduce((slots, worker) => slots + (canServe(worker, lane) ? worker.slots : 0), 0);
  }

  private backlogOf(lane: Lane): Backlog {
    let backlog = this.backlogs.get(lane.name);
    if (!backlog) this.backlogs.set(lane.name, (backlog = new Backlog(lane, this.slotsFor(lane))));
    return backlog;
  }
}
