import { mkdirSync, statfsSync } from "node:fs";
import { availableParallelism, hostname, tmpdir, totalmem } from "node:os";
import { BUILT_IN_ENGINE, type JobRole, VERSION } from "@foldfarm/formats";
import { probeEngines } from "@foldfarm/learners";
import type { JobQueue } from "@foldfarm/queue";
import type { Store } from "@foldfarm/store";
import { nanoid } from "nanoid";
import type { Logger } from "pino";
import { Executor } from "./executor.ts";
import { Worker } from "./worker.ts";

/** What differs between a worker and an aggregator. */
export interface ServiceTraits {
  readonly role: JobRole;
  readonly defaultSlots: number;
  /** The engines that it offers, by name, with their versions. */
  engines(): Promise<Record<string, string>>;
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

export function usableMemory({ memory }: Capacity): number {
  return memory ?? SHARE_OF_MEMORY * Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

function defaultCacheBytes(): number {
  const { bavail, bsize } = statfsSync(tmpdir());
  return Math.min(MOST_CACHE_BYTES, SHARE_OF_FREE_DISK * bavail * bsize);
}

/** This machine's engines and plug-ins, by name, with their versions. */
export async function installedEngines(): Promise<Record<string, string>> {
  const available = (await probeEngines()).filter((engine) => engine.available);
  const engines = [BUILT_IN_ENGINE, ...available];
  return Object.fromEntries(engines.map(({ name, version }) => [name, version]));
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
    private readonly capacity: Capacity,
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
      memoryBytes: usableMemory(capacity),
    });
    // The first job of a run is a single one, and more processes would only slow its start.
    if (traits.role === "worker") this.executor.warm();
  }

  /** Resolves once stopped, and rejects if the farm turns this service away. */
  async serve(queue: JobQueue): Promise<void> {
    const { id, slots, store, capacity, executor } = this;
    const { role } = this.traits;
    const engines = await this.traits.engines();
    if (this.isStopped) return;
    const profile = {
      id,
      role,
      version: VERSION,
      store: store.id,
      slots,
      bytes: usableMemory(capacity),
      engines,
    };
    const log = this.log.child({ worker: id });
    log.info({ slots, engines }, `${role} started`);
    this.worker = new Worker({
      profile,
      queue,
      log,
      execute: (queued, control) => executor.execute(queued, control),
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
export function createWorker(store: Store, capacity: Capacity, log: Logger): JobService {
  const traits = { role: "worker", defaultSlots: availableParallelism(), engines: installedEngines } as const;
  return new JobService(traits, store, capacity, log);
}
