import { join } from "node:path";
import { messageOf } from "@foldfarm/core";
import { failureOf, JobError, type Shard } from "@foldfarm/formats";
import { kindOf } from "@foldfarm/jobs";
import type { TakenJob } from "@foldfarm/queue";
import type { Store } from "@foldfarm/store";
import pRetry from "p-retry";
import { BlobCache } from "./blob-cache.ts";
import { MOST_DEATHS } from "./intake.ts";
import { type MemoryPool, PROCESS_BYTES, type Reservation } from "./memory-pool.ts";
import { Supervisor } from "./supervisor.ts";
import { WorkerFolder } from "./worker-folder.ts";

export interface ExecutorOptions {
  readonly id: string;
  readonly store: Store;
  /** The bundled `job-process.ts`, which each child process runs. */
  readonly entry: URL;
  /** Where the worker makes its own folder, which it removes when it ends. */
  readonly cacheFolder: string;
  readonly cacheBytes: number;
  readonly memory: MemoryPool;
}

/** These retries last about a minute in all, so a short outage of the store does not waste a trained cell. */
const STORE_RETRIES = { retries: 12, minTimeout: 100, maxTimeout: 10_000 };

/** What the worker has given a job, and its means to stop the job and to learn when it is waiting for the store. */
export interface JobControl {
  readonly signal: AbortSignal;
  readonly slots: number;
  readonly reservation: Reservation;
  /** The time to stamp the shard with. */
  readonly now: () => number;
  /**
   * Called with the error whenever the store fails for this job, and with undefined once the store answers.
   */
  onFault(message: string | undefined): void;
}

async function withStore<Value>(control: JobControl, call: () => Promise<Value>): Promise<Value> {
  try {
    const value = await pRetry(call, {
      ...STORE_RETRIES,
      signal: control.signal,
      shouldRetry: ({ error }) => !(error instanceof JobError),
      onFailedAttempt: ({ error }) => control.onFault(error.message),
    });
    control.onFault(undefined);
    return value;
  } catch (error) {
    if (error instanceof JobError) throw error;
    throw new JobError({ kind: "storage", message: messageOf(error) });
  }
}

function killedItsWorkers(deaths: number): JobError {
  const message =
    `Its worker died ${deaths} times while running it, the last two with no other job. ` +
    "It probably takes more memory than the machine has. Lower the worker's --memory, or use a smaller model.";
  return new JobError({ kind: "lethal", message });
}

const RETIRE_ABOVE_BYTES = 300 * 2 ** 20;
const NOTABLE_LEFT_OVER_BYTES = 20 * 2 ** 20;

/** Runs jobs in child processes and stores their shards. A process is reused from one job to the next. */
export class Executor {
  private readonly folder: WorkerFolder;
  private readonly cache: BlobCache;
  private readonly idle: Supervisor[] = [];
  private readonly busy = new Set<Supervisor>();
  /** Busy processes that must not be reused, because the engines have changed since they started. */
  private readonly outdated = new WeakSet<Supervisor>();

  constructor(private readonly options: ExecutorOptions) {
    this.folder = new WorkerFolder(options.cacheFolder);
    void this.folder.keepUp();
    this.cache = new BlobCache(options.store, join(this.folder.path, "cache"), options.cacheBytes);
  }

  /** Starts a child process now, so that the next job need not wait for one, if there is memory to spare. */
  warm(): void {
    if (this.options.memory.freeBytes >= PROCESS_BYTES) this.park(this.spawn());
  }

  /** Makes later jobs run in new processes. A process keeps the libraries and packages that it has once loaded. */
  renewProcesses(): void {
    for (const supervisor of this.busy) this.outdated.add(supervisor);
    for (const supervisor of this.idle) supervisor.kill().catch(() => undefined);
  }

  async execute(taken: TakenJob, control: JobControl): Promise<Shard> {
    const { key, deaths } = taken;
    const existing = await withStore(control, () => this.options.store.readShard(key));
    if (existing) return existing;
    if (deaths >= MOST_DEATHS) throw killedItsWorkers(deaths);

    const supervisor = this.takeSupervisor();
    const hasLeftOvers = supervisor.bytes > PROCESS_BYTES + NOTABLE_LEFT_OVER_BYTES;
    try {
      return await this.runIn(supervisor, taken, control);
    } catch (error) {
      // Memory that earlier jobs left in the process must not fail this one.
      if (!hasLeftOvers || failureOf(error).kind !== "memory") throw error;
      return this.runIn(this.spawn(), taken, control);
    }
  }

  private async runIn(
    supervisor: Supervisor,
    { key, job, run, limits }: TakenJob,
    control: JobControl,
  ): Promise<Shard> {
    const { store, id, memory } = this.options;
    this.busy.add(supervisor);
    const lease = this.cache.lease();
    try {
      const { result, usage, outputs } = await supervisor.run(job, {
        signal: control.signal,
        threads: control.slots,
        reservation: control.reservation,
        memoryCap: Math.min(limits.bytes ?? Infinity, memory.bytes),
        timeoutSeconds: limits.seconds,
        fetch: (hash) => withStore(control, () => lease.fetch(hash)),
      });
      // DuckDB keeps the memory that it used for a large file, which would count against the next cell's
      // limit. So a process that has read a large file is replaced.
      const retires = usage.peakBytes > RETIRE_ABOVE_BYTES && kindOf(job).readsFiles;
      if (retires) this.warm();
      await Promise.all(
        outputs.map(async ({ hash, path }) => {
          const cached = await lease.adopt(hash, path);
          await withStore(control, () => store.putFile(cached, hash));
        }),
      );
      if (retires || this.outdated.has(supervisor)) await supervisor.kill();
      const shard = { ...result, ...usage, run, worker: id, finishedAt: control.now() };
      return await withStore(control, () => store.writeShard(key, shard));
    } finally {
      this.busy.delete(supervisor);
      if (supervisor.isAlive) this.park(supervisor);
      await lease.release();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.idle.splice(0), ...this.busy].map((supervisor) => supervisor.kill()));
    await this.folder.remove();
  }

  private spawn(): Supervisor {
    return new Supervisor(this.options.entry, this.folder.path);
  }

  private park(supervisor: Supervisor): void {
    this.idle.push(supervisor);
    this.options.memory.park(supervisor);
  }

  private takeSupervisor(): Supervisor {
    let supervisor: Supervisor;
    do {
      supervisor = this.idle.pop() ?? this.spawn();
      this.options.memory.unpark(supervisor);
    } while (!supervisor.isAlive);
    return supervisor;
  }
}
