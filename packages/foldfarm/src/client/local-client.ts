import { createAggregator } from "@foldfarm/aggregator";
import { InputError } from "@foldfarm/core";
import type { AnnotationChange, Command, Hash, ClientSetup, RunResult, RunStatus } from "@foldfarm/formats";
import { type JobQueue, openQueue } from "@foldfarm/queue";
import { Scheduler, type SchedulerOptions } from "@foldfarm/scheduler";
import { openStore, type Store } from "@foldfarm/store";
import {
  createWorker,
  installedEngines,
  type JobService,
  memoryFor,
  type MemoryPool,
} from "@foldfarm/worker";
import { pino } from "pino";
import type { FarmClient, FarmOptions } from "./client.ts";
import { RunDashboard } from "./run-dashboard.ts";

interface LocalOptions extends FarmOptions, Pick<SchedulerOptions, "takesRetries"> {
  /** Make the store if there is none. */
  readonly create?: boolean;
}

const STATUS_INTERVAL_MS = 200;

/** The farm's services, in this process. The queue and the workers start only if there is a job to run. */
export class LocalClient implements FarmClient {
  readonly scheduler: Scheduler;
  private readonly memory: MemoryPool;
  private readonly log = pino({ level: process.env.FOLDFARM_DEBUG ? "debug" : "silent" }, process.stderr);
  private readonly services: JobService[] = [];
  private readonly failure = new AbortController();
  private queue?: Promise<JobQueue>;
  private dashboard?: RunDashboard;

  private constructor(
    private readonly store: Store,
    private readonly options: LocalOptions,
  ) {
    this.memory = memoryFor(options);
    this.scheduler = new Scheduler({
      store,
      log: this.log,
      takesRetries: options.takesRetries,
      openQueue: () => this.startServices(),
      closedFarmBytes: options.queue ? undefined : this.memory.bytes,
    });
  }

  static async open(options: LocalOptions): Promise<LocalClient> {
    if (options.workers === 0 && !options.queue) {
      throw new InputError(
        'With "--workers 0" nothing trains on this machine. Give the --queue or --server of the machines that will.',
      );
    }
    return new LocalClient(await openStore(options.store ?? ".foldfarm", options), options);
  }

  upload(path: string): Promise<Hash> {
    return this.store.putFile(path);
  }

  async submit(setup: ClientSetup): Promise<string> {
    // Other machines' workers may have engines that this one lacks.
    if (this.options.queue) await this.scheduler.connect();
    const local = this.options.workers === 0 ? undefined : await installedEngines();
    return this.scheduler.submit(setup, { attended: true, local });
  }

  list(): Promise<RunStatus[]> {
    return this.scheduler.list();
  }

  status(id: string): Promise<RunStatus> {
    return this.scheduler.status(id);
  }

  async *watch(id: string, signal?: AbortSignal): AsyncIterable<RunStatus> {
    for await (const status of this.scheduler.watch(id, STATUS_INTERVAL_MS, signal)) {
      this.failure.signal.throwIfAborted();
      yield status;
    }
    if (!signal?.aborted) await this.dashboard?.letViewersSeeTheEnd();
  }

  command(id: string, command: Command): Promise<RunStatus> {
    return this.scheduler.command(id, command);
  }

  annotate(id: string, change: AnnotationChange): Promise<RunStatus> {
    return this.scheduler.annotate(id, change);
  }

  result(id: string): Promise<RunResult> {
    return this.scheduler.result(id);
  }

  download(_id: string, _file: string, blob: Hash, to: string): Promise<void> {
    return this.store.getFile(blob, to);
  }

  async close(): Promise<void> {
    this.dashboard?.close();
    this.scheduler.close();
    await Promise.all(this.services.map((service) => service.stop(0)));
    await (await this.queue?.catch(() => undefined))?.close();
    this.store.objects.close();
  }

  private async startServices(): Promise<JobQueue> {
    const { store, options, memory, log } = this;
    if (options.workers !== 0) this.services.push(createWorker(store, options, memory, log));
    this.services.push(createAggregator(store, { ...options, workers: 1 }, memory, log));
    const queue = await (this.queue = openQueue(options.queue, {
      onError: (err) => log.warn({ err }, "could not use the queue"),
    }));
    for (const service of this.services)
      service.serve(queue).catch((error: unknown) => this.failure.abort(error));
    if (options.onDashboard) {
      this.dashboard = new RunDashboard({ scheduler: this.scheduler, queue }, log);
      this.dashboard
        .listen()
        .then(options.onDashboard, (err: unknown) => log.warn({ err }, "could not start the dashboard"));
    }
    return queue;
  }
}
