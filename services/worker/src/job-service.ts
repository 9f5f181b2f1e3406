import { mkdirSync, statfsSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { type JobRole, VERSION } from "@foldfarm/formats";
import type { EngineOffer, JobQueue } from "@foldfarm/queue";
import type { Store } from "@foldfarm/store";
import { nanoid } from "nanoid";
import type { Logger } from "pino";
import { machineLimits } from "./container-limits.ts";
import { watchEndedRuns } from "./ended-runs.ts";
import { watchEngines } from "./engine-watch.ts";
import { Executor } from "./executor.ts";
import { MemoryPool, PROCESS_BYTES } from "./memory-pool.ts";
import { Worker } from "./worker.ts";

/** What differs between a worker and an aggregator. */
export interface ServiceTraits {
  readonly role: JobRole;
  readonly defaultSlots: number;
  engines(): Promise<EngineOffer>;
}

export interface Capacity {
  /** Jobs at once. */
  readonly workers?: number;
  /** In bytes, as is `cache`. */
  readonly memory?: number;
  readonly cache?: number;
}

const MOST_CACHE_BYTES = 10 * 2 ** 30;
/** A worker and an aggregator each have a cache, and the store may be on the same disk. */
const SHARE_OF_FREE_DISK = 0.2;
const SHARE_OF_MEMORY = 0.8;

/** The memory for the services of one process. A worker and an aggregator that run together must share one pool. */
export function memoryFor({ memory }: Capacity): MemoryPool {
  return new MemoryPool(memory ?? SHARE_OF_MEMORY * machineLimits().bytes);
}

function defaultCacheBytes(): number {
  const { bavail, bsize } = statfsSync(tmpdir());
  return Math.min(MOST_CACHE_BYTES, SHARE_OF_FREE_DISK * bavail * bsize);
}

/** A worker or an aggregator: they differ only in which jobs they take. Its processes start at once. */
export class JobService {
  readonly slots: number;
  worker?: Worker;
  private readonly id = `${hostname()}-${nanoid(6)}`;
  private readonly executor: Executor;
  private isStopped = false;

  constructor(
    private readonly traits: ServiceTraits,
    private readonly store: Store,
    capacity: Capacity,
    private readonly memory: MemoryPool,
    private readonly log: Logger,
  ) {
    this.slots = capacity.workers ?? traits.defaultSlots;
    mkdirSync(tmpdir(), { recursive: true });
    this.executor = new Executor({
      id: this.id,
      store,
      entry: new URL("../dist/job-process.js", import.meta.url),
      cacheFolder: tmpdir(),
      cacheBytes: capacity.cache ?? defaultCacheBytes(),
      memory,
    });
    // The first job of a run is a single one, and more processes would only slow its start.
    if (traits.role === "worker") this.executor.warm();
  }

  /** Resolves once stopped, and rejects if the farm turns this service away. */
  async serve(queue: JobQueue): Promise<void> {
    const { id, slots, store, memory, executor } = this;
    const { role } = this.traits;
    const { engines, unusable } = await this.traits.engines();
    if (this.isStopped) return;
    const profile = {
      id,
      role,
      version: VERSION,
      store: store.id,
      slots,
      bytes: memory.bytes,
      engines,
      unusable,
    };
    const log = this.log.child({ worker: id });
    log.info({ slots, bytes: memory.bytes, engines }, `${role} started`);
    this.worker = new Worker({
      profile,
      queue,
      memory,
      log,
      execute: (taken, control) => executor.execute(taken, control),
      findEngines: () => this.traits.engines(),
      onEnginesChanged: () => executor.renewProcesses(),
      hasRunEnded: watchEndedRuns(store),
    });
    await this.worker.serve();
  }

  async stop(graceMs: number): Promise<void> {
    this.isStopped = true;
    await this.worker?.stop(graceMs);
    await this.executor.close();
  }
}

/** The service that reads users' files, trains and predicts. */
export function createWorker(store: Store, capacity: Capacity, memory: MemoryPool, log: Logger): JobService {
  const defaultSlots = Math.max(1, Math.min(machineLimits().cores, Math.floor(memory.bytes / PROCESS_BYTES)));
  const traits = { role: "worker", defaultSlots, engines: watchEngines(log) } as const;
  return new JobService(traits, store, capacity, memory, log);
}
