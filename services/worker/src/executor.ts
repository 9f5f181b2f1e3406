import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "@foldfarm/core";
import { JobError, type JobKind, type Shard } from "@foldfarm/formats";
import type { QueuedJob } from "@foldfarm/queue";
import type { Store } from "@foldfarm/store";
import pRetry from "p-retry";
import { BlobCache } from "./blob-cache.ts";
import { Supervisor } from "./supervisor.ts";

export interface ExecutorOptions {
  readonly id: string;
  readonly store: Store;
  /** The built `job-process.ts`. */
  readonly entry: URL;
  /** Where the worker makes its own folder, which it removes when it ends. */
  readonly cacheFolder: string;
  readonly cacheBytes: number;
  readonly memoryBytes: number;
}

/** About a minute in all: long enough that a short outage does not cost a trained cell. */
const STORE_RETRIES = { retries: 12, minTimeout: 100, maxTimeout: 10_000 };

/** A running job's ties to its worker. */
export interface JobControl {
  readonly signal: AbortSignal;
  /** Hears why the job waits for the store, and then undefined when it no longer does. */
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

const READS_FILES: readonly JobKind[] = ["prepare", "align", "reference", "import"];
const RETIRE_ABOVE_BYTES = 300 * 2 ** 20;

/** Turns tickets into shards, in job processes that it keeps warm. */
export class Executor {
  private readonly folder: string;
  private readonly cache: BlobCache;
  private readonly idle: Supervisor[] = [];
  private readonly busy = new Set<Supervisor>();

  constructor(private readonly options: ExecutorOptions) {
    this.folder = mkdtempSync(join(options.cacheFolder, "foldfarm-"));
    this.cache = new BlobCache(options.store, join(this.folder, "cache"), options.cacheBytes);
  }

  /** Starts a process ahead of its first job. */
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
      // DuckDB does not give back what it took for a large file, and the next cell would be charged for it.
      const retires = usage.peakBytes > RETIRE_ABOVE_BYTES && READS_FILES.includes(job.kind);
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
