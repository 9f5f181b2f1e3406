import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@foldfarm/core";
import { BUILT_IN_ENGINE, type JobResult, type RunStatus, type Shard, VERSION } from "@foldfarm/formats";
import { openQueue, type QueuedJob } from "@foldfarm/queue";
import { openStore, type Store } from "@foldfarm/store";
import { MemoryPool, Worker } from "@foldfarm/worker";
import { pino } from "pino";
import which from "which";
import { freePorts, launch, startQueue } from "../cluster/support/servers.ts";
import { Api } from "../cluster/support/service.ts";
import { until } from "../cluster/support/wait.ts";
import { CLI } from "./bench-tasks.ts";
import { inScratchFolder } from "./harness.ts";

/** A job's made-up result, and how long its worker sleeps before giving it. */
type Answer = (queued: QueuedJob) => JobResult & { readonly seconds: number };
type Role = "worker" | "aggregator";

export interface SimulatedFarm {
  readonly api: Api;
  readonly store: Store;
  readonly program: string;
  readonly pids: { readonly scheduler: number; readonly queue: number };
  /** Gives the run's id. */
  readonly submit: (setup: object) => Promise<string>;
}

/** The product's worker on connections of its own, less the training and the store. Gives what stops it. */
async function simulateWorker(
  id: string,
  role: Role,
  url: string,
  store: string,
  answer: Answer,
): Promise<() => Promise<void>> {
  const queue = await openQueue(url);
  const engines = { [BUILT_IN_ENGINE.name]: BUILT_IN_ENGINE.version };
  const worker = new Worker({
    profile: { id, role, version: VERSION, store, slots: 1, bytes: 2 ** 34, engines },
    queue,
    memory: new MemoryPool(2 ** 34),
    findEngines: () => Promise.resolve({ engines }),
    hasRunEnded: () => Promise.resolve(false),
    log: pino({ level: "silent" }),
    async execute(queued): Promise<Shard> {
      const result = answer(queued);
      await sleep(1000 * result.seconds);
      return { ...result, peakBytes: 2 ** 27, log: "", run: queued.run, worker: id, finishedAt: Date.now() };
    },
  });
  const serving = worker.serve();
  return async () => {
    await Promise.all([worker.stop(0), serving]);
    await queue.close();
  };
}

/** The built `foldfarm scheduler`, a real Valkey or Redis, and one simulated worker for each role, all on this machine. */
export async function withSimulatedFarm<Result>(
  roles: readonly Role[],
  answer: Answer,
  work: (farm: SimulatedFarm) => Promise<Result>,
): Promise<Result> {
  const program = (["valkey-server", "redis-server"] as const).find((name) =>
    which.sync(name, { nothrow: true }),
  );
  if (!program || process.platform !== "linux")
    throw new InputError("This benchmark needs Linux, with valkey-server or redis-server on PATH.");
  return inScratchFolder(async (folder) => {
    const [store, [port]] = await Promise.all([openStore(folder, { create: true }), freePorts(1)]);
    const queue = await startQueue(program);
    const command = [CLI, "scheduler", "--store", folder, "--port", String(port), "--log-level", "warn"];
    const scheduler = launch([process.execPath, ...command], { FOLDFARM_QUEUE: queue.url });
    const api = new Api(`http://127.0.0.1:${port}`);
    const submit = async (setup: object) => {
      const request = {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(setup),
      };
      return (await api.json<RunStatus>("/api/runs", request)).id;
    };
    const stops: (() => Promise<void>)[] = [];
    try {
      await until("the scheduler serves", () => api.workers());
      for (const [at, role] of roles.entries())
        stops.push(await simulateWorker(`${role}-${at}`, role, queue.url, store.id, answer));
      await until("the workers have joined", async () => (await api.workers()).length === roles.length);
      return await work({
        api,
        store,
        program,
        pids: { scheduler: scheduler.pid, queue: queue.pid },
        submit,
      });
    } finally {
      process.stderr.write(scheduler.output());
      await Promise.all(stops.map((stop) => stop()));
      await Promise.all([scheduler.kill(), queue.kill()]);
    }
  });
}
