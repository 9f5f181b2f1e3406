import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "@foldfarm/core";
import { JobError, type Shard } from "@foldfarm/formats";
import { kindOf } from "@foldfarm/jobs";
import type { QueuedJob } from "@foldfarm/queue";
import type { Store } from "@foldfarm/store";
import pRetry from "p-retry";
import { BlobCache } from "./blob-cache.ts";
import { Supervisor } from "./supervisor.ts";

export interface ExecutorOptions {
  readonly id: string;
  readonly store: Store;
  /** The bundled `job-process.ts`, which each child process runs. */
  readonly entry: URL;
  /** Where the worker makes its own folder, which it removes when it ends. */
  readonly cacheFolder: string;
  readonly cacheBytes: number;
  readonly memoryBytes: number;
}

/** These retries last about a minute in all, so a short outage of the store does not waste a trained cell. */
const STORE_RETRIES = { retries: 12, minTimeout: 100, maxTimeout: 10_000 };

/** Lets the worker stop a running job, and learn when the job is waiting for the store. */
export interface JobControl {
  readonly signal: AbortSignal;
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

const RETIRE_ABOVE_BYTES = 300 * 2 ** 20;

/** Runs jobs in child processes and stores their shards. A process is reused from one job to the next. */
export class Executor {
  private readonly folder: string;
  private readonly cache: BlobCache;
  private readonly idle: Supervisor[] = [];
  private readonly busy = new Set<Supervisor>();

  constructor(private readonly options: ExecutorOptions) {
    this.folder = mkdtempSync(join(options.cacheFolder, "foldfarm-"));
    this.cache = new BlobCache(options.store, join(this.folder, "cache"), options.cacheBytes);
  }

  /** Starts a child process now, so that the next job need not wait for one. */
  warm(): void {
    this.idle.push(this.spawn());
  }

  async execute({ key, job, run, limits }: QueuedJob, control: JobControl): Promise<Shard> {
    const { store, id, memoryBytes } = this.options;
    const existing = await withStore(control, () => store.readShard(key));
    if (existing) return existing;

    const supervisor = this.takeSupervisor();
    const lease = this.cache.lease();
    try {
      const { result, usage, outputs } = await supervisor.run(job, {
        signal: control.signal,
        memoryCap: Math.min(limits.bytes ?? Infinity, memoryBytes),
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
      if (retires) await supervisor.kill();
      const shard = { ...result, ...usage, run, worker: id, finishedAt: Date.now() };
      return await withStore(control, () => store.writeShard(key, shard));
    } finally {
      this.busy.delete(supervisor);
      if (supervisor.isAlive) this.idle.push(supervisor);
      await lease.release();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.idle.splice(0), ...this.busy].map((supervisor) => supervisor.kill()));
    await rm(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  private spawn(): Supervisor {
    return new Supervisor(this.options.entry, this.folder);
  }

  private takeSupervisor(): Supervisor {
    let supervisor = this.idle.pop();
    while (supervisor && !supervisor.isAlive) supervisor = this.idle.pop();
    supervisor ??= this.spawn();
    this.busy.add(supervisor);
    return supervisor;
  }
}
