import { setTimeout as sleep } from "node:timers/promises";
import { BUILT_IN_ENGINE, hashBytes, type JobResult, type Shard, VERSION } from "@foldfarm/formats";
import { openQueue, type QueuedJob } from "@foldfarm/queue";
import { MemoryPool, Worker } from "@foldfarm/worker";
import { pino } from "pino";

export const FOLDS = 5;

const blobsOf = (key: string, names: string[]) =>
  Object.fromEntries(names.map((name) => [name, hashBytes(key + name)]));

/** Results of the real size, for a made-up table. */
function resultOf({ key, job }: QueuedJob): JobResult {
  if (job.kind === "fit")
    return { blobs: blobsOf(key, ["model", "oof", "history"]), facts: { loss: 0.5, modelBytes: 1 } };
  if (job.kind !== "prepare") return { blobs: {}, facts: {} };
  const folds = Array.from({ length: FOLDS }, (_, fold) => `fold${fold}`);
  return {
    blobs: blobsOf(key, ["table", "target", "ids", "layout", "foldColumns", ...folds]),
    facts: {
      rows: 10_000,
      heldRows: 0,
      columns: [{ name: "x", kind: "numeric" }],
      folds: FOLDS,
      task: { kind: "regression", outputs: ["y"] },
      metric: { name: "rmse", higherIsBetter: false, needs: "value", logScale: false },
      notes: [],
    },
  };
}

/** The product's worker on connections of its own, less the training and the store. Gives what stops it. */
export async function simulateWorker(
  id: string,
  url: string,
  store: string,
  cellMs: number,
): Promise<() => Promise<void>> {
  const queue = await openQueue(url);
  const engines = { [BUILT_IN_ENGINE.name]: BUILT_IN_ENGINE.version };
  const worker = new Worker({
    profile: { id, role: "worker", version: VERSION, store, slots: 1, bytes: 2 ** 34, engines },
    queue,
    memory: new MemoryPool(2 ** 34),
    findEngines: () => Promise.resolve({ engines }),
    hasRunEnded: () => Promise.resolve(false),
    log: pino({ level: "silent" }),
    async execute(queued): Promise<Shard> {
      await sleep(cellMs);
      const usage = { seconds: cellMs / 1000, peakBytes: 2 ** 27, log: "" };
      return { ...resultOf(queued), ...usage, run: queued.run, worker: id, finishedAt: Date.now() };
    },
  });
  const serving = worker.serve();
  return async () => {
    await Promise.all([worker.stop(0), serving]);
    await queue.close();
  };
}
