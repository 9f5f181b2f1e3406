import { setTimeout as sleep } from "node:timers/promises";
import { hashBytes, isLive, keys } from "@foldfarm/formats";
import { JobModel, type ModelOptions } from "../support/job-model.ts";
import { MODELLED_EXPERIMENT } from "../support/virtual-farm.ts";
import { withSimulatedFarm } from "./simulated-farm.ts";

const POLL_MS = 250;
const STAND_IN = "scored rows";

/** The wall time of a run on the real scheduler and queue, whose workers sleep for as long as the model says. */
export function secondsOnRealFarm(
  options: ModelOptions & { slots: number },
  settings: object,
): Promise<number> {
  const model = new JobModel(options);
  const roles = [...new Array<"worker">(options.slots).fill("worker"), "aggregator" as const];
  return withSimulatedFarm(
    roles,
    ({ job, key }) => {
      const shard = model.shardOf(job, key);
      // The scheduler checks that a run's files are in the store, and the model writes none.
      if (job.kind === "blend") return { ...shard, blobs: { ...shard.blobs, scored: hashBytes(STAND_IN) } };
      return job.kind === "assemble" ? { ...shard, blobs: {} } : shard;
    },
    async ({ api, store, submit }) => {
      await store.objects.write(keys.blob(hashBytes(STAND_IN)), Buffer.from(STAND_IN));
      const uploads = ["train.csv", "test.csv"].map((path) => ({ path, blob: hashBytes(path) }));
      const start = performance.now();
      const id = await submit({ experiment: { ...MODELLED_EXPERIMENT, ...settings }, uploads });
      for (;;) {
        await sleep(POLL_MS);
        const { state, error } = await api.status(id);
        if (error) throw new Error(error.log ?? error.message);
        if (!isLive(state)) return (performance.now() - start) / 1000;
      }
    },
  );
}
