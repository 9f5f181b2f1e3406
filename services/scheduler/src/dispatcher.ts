import { BUILT_IN_ENGINE, type Hash } from "@foldfarm/formats";
import { canServe, type JobQueue, type Lane, type Outcome, type WorkerInfo } from "@foldfarm/queue";
import type { Store } from "@foldfarm/store";
import pMap from "p-map";
import { Backlog, type Owner, type Request } from "./backlog.ts";

interface Enqueued {
  readonly request: Request;
  checkedAt: number;
}

/** With one job waiting behind each running one, a slot never idles, and a new run never waits long. */
const JOBS_PER_SLOT = 2;
const RECHECK_MS = 3000;
/** A worker that is just taking a job can miss the first request to stop it. */
const STOP_REPEATS = 3;
/** Every idle worker answers a call to work, so calls are spaced to keep the answers to a thousand a second. */
const CALL_GAP_MS_PER_WORKER = 1;

/** Feeds the queue from every run's requests, a little at a time, and hands back what comes of them. */
export class Dispatcher {
  workers: readonly WorkerInfo[] = [];
  /** The jobs that workers last reported running. */
  running: ReadonlySet<Hash> = new Set();
  readonly counts = { dispatched: 0, finished: 0, failed: 0 };
  /** When the queue last answered. Undefined until there is one. */
  heardAt?: number;

  private readonly backlogs = new Map<string, Backlog>();
  /** Lists, which take a fraction of a set's memory and seldom hold more than one. They are replaced, not changed. */
  private readonly requests = new Map<Hash, readonly Request[]>();
  private readonly enqueued = new Map<Hash, Enqueued>();
  private readonly toStop = new Map<Hash, number>();
  /** By lane, while it must wait to call again: whether it has cause to. */
  private readonly calls = new Map<Lane, boolean>();
  private queue?: JobQueue;
  private isPumpDue = false;

  constructor(
    private readonly store: Store,
    private readonly onError: (error: unknown) => void,
  ) {}

  attach(queue: JobQueue): void {
    this.queue = queue;
    this.schedulePump();
  }

  get lanes(): readonly Backlog[] {
    return [...this.backlogs.values()];
  }

  get trainingSlots(): number {
    return this.workers.reduce(
      (slots, worker) => slots + (BUILT_IN_ENGINE.name in worker.engines ? worker.slots : 0),
      0,
    );
  }

  /** The owner's requests whose jobs workers last reported running. */
  runningFor(owner: Owner): Request[] {
    return [...this.running].flatMap((key) =>
      (this.requests.get(key) ?? []).filter((request) => request.owner === owner),
    );
  }

  /** Why a worker that has one of the owner's jobs is waiting for the store, if one is. */
  storeFaultFor(owner: Owner): string | undefined {
    const isOwners = (key: Hash) => this.requests.get(key)?.some((request) => request.owner === owner);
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

  request(request: Request): void {
    const { key } = request.ticket;
    this.requests.set(key, (this.requests.get(key) ?? []).concat(request));
    this.backlogOf(request.lane).add(request);
    this.schedulePump();
  }

  /** The job itself stops only if no other run wants it. */
  drop(request: Request): void {
    const { key } = request.ticket;
    if (!this.forget(request) || this.requests.has(key)) return;
    // A job that an earlier scheduler enqueued is known only from its worker's report.
    if (!this.enqueued.has(key) && !this.running.has(key)) return;
    const { lane } = this.enqueued.get(key)?.request ?? request;
    this.dequeue(key);
    this.toStop.set(key, STOP_REPEATS);
    this.queue?.recall(lane, key).then(() => this.sendStop(key), this.onError);
  }

  /** Takes a paused run's waiting jobs back out of the queue. Those that are running finish. */
  async recall(owner: Owner): Promise<void> {
    for (const [key, { request }] of [...this.enqueued]) {
      if (request.owner === owner && (await this.queue?.recall(request.lane, key))) this.requeue(key);
    }
  }

  hear(outcome: Outcome): void {
    this.counts["shard" in outcome ? "finished" : "failed"]++;
    for (const request of this.requests.get(outcome.key) ?? []) {
      // A failure belongs to the run whose limits the job ran under. Other runs get their own try.
      if ("failure" in outcome && outcome.run !== request.ticket.run) continue;
      this.forget(request);
      request.settle(outcome);
    }
    this.requeue(outcome.key);
  }

  /** Finds jobs that the queue has lost, and results whose message was. */
  async audit(): Promise<void> {
    for (const key of this.toStop.keys()) this.sendStop(key);
    const now = Date.now();
    const due = [...this.enqueued].filter(
      ([key, { checkedAt }]) => now - checkedAt > RECHECK_MS && !this.running.has(key),
    );
    const check = async ([key, entry]: [Hash, Enqueued]) => {
      entry.checkedAt = now;
      if (await this.queue?.has(entry.request.lane, key)) return;
      const shard = await this.store.readShard(key);
      if (this.enqueued.get(key) !== entry) return;
      if (shard) this.hear({ key, shard });
      else this.requeue(key);
    };
    await pMap(due, check, { concurrency: 32 });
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
    // With well over a job a slot in the queue, every worker finds its next one unprompted.
    const mayHaveIdlers = backlog.enqueued <= 1.5 * slots;
    const adding: Promise<void>[] = [];
    while (backlog.enqueued < JOBS_PER_SLOT * slots) {
      const request = backlog.next();
      if (!request) break;
      const { ticket } = request;
      if (this.enqueued.has(ticket.key)) continue;
      this.enqueued.set(ticket.key, { request, checkedAt: Date.now() });
      this.toStop.delete(ticket.key);
      backlog.charge(request.owner, 1);
      adding.push(queue.add(lane, ticket));
    }
    if (adding.length === 0) return;
    this.counts.dispatched += adding.length;
    // A job that could not be added is found missing by the audit.
    Promise.all(adding).then(() => {
      if (mayHaveIdlers) this.callWorkers(lane);
    }, this.onError);
  }

  private callWorkers(lane: Lane): void {
    const mustWait = this.calls.has(lane);
    this.calls.set(lane, mustWait);
    if (mustWait) return;
    this.queue?.board.send("workers", { type: "work", lane });
    setTimeout(() => {
      const hasCause = this.calls.get(lane);
      this.calls.delete(lane);
      if (hasCause) this.callWorkers(lane);
    }, CALL_GAP_MS_PER_WORKER * this.workers.length).unref();
  }

  private sendStop(key: Hash): void {
    const repeats = this.toStop.get(key);
    if (repeats === undefined) return;
    this.queue?.board.send("workers", { type: "stop", key });
    if (repeats > 1) this.toStop.set(key, repeats - 1);
    else this.toStop.delete(key);
  }

  private forget(request: Request): boolean {
    const wanting = this.requests.get(request.ticket.key);
    if (!wanting?.includes(request)) return false;
    if (wanting.length === 1) this.requests.delete(request.ticket.key);
    else this.requests.set(request.ticket.key, wanting.toSpliced(wanting.indexOf(request), 1));
    this.backlogOf(request.lane).remove(request);
    return true;
  }

  private dequeue(key: Hash): void {
    const entry = this.enqueued.get(key);
    if (!entry) return;
    this.enqueued.delete(key);
    this.backlogOf(entry.request.lane).charge(entry.request.owner, -1);
    this.schedulePump();
  }

  private requeue(key: Hash): void {
    this.dequeue(key);
    for (const request of this.requests.get(key) ?? []) this.backlogOf(request.lane).add(request);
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
