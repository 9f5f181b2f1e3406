import { mkdirSync, statfsSync } from "node:fs";
import { availableParallelism, hostname, tmpdir, totalmem } from "node:os";
import { AGGREGATOR_ENGINE, BUILT_IN_ENGINE, VERSION } from "@foldfarm/formats";
import { probeEngines } from "@foldfarm/learners";
import type { JobQueue } from "@foldfarm/queue";
import type { Store } from "@foldfarm/store";
import { Executor, Worker } from "@foldfarm/worker";
import { nanoid } from "nanoid";
import type { Logger } from "pino";

export type JobRole = "worker" | "aggregator";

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
    private readonly role: JobRole,
    private readonly store: Store,
    private readonly capacity: Capacity,
    private readonly log: Logger,
  ) {
    this.slots = capacity.workers ?? (role === "worker" ? availableParallelism() : 1);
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
    if (role === "worker") this.executor.warm();
  }

  /** Resolves once stopped, and rejects if the farm turns this service away. */
  async serve(queue: JobQueue): Promise<void> {
    const { id, slots, store, capacity, executor } = this;
    const engines =
      this.role === "worker"
        ? await installedEngines()
        : { [AGGREGATOR_ENGINE.name]: AGGREGATOR_ENGINE.version };
    if (this.isStopped) return;
    const profile = { id, version: VERSION, store: store.id, slots, bytes: usableMemory(capacity), engines };
    const log = this.log.child({ worker: id });
    log.info({ slots, engines }, `${this.role} started`);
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
