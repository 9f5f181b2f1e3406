import { parseSettings } from "@foldfarm/core";
import { HASH_PATTERN, jobKey } from "@foldfarm/formats";
import { type ContractOf, createJob } from "@foldfarm/jobs";
import type { Scheduler } from "@foldfarm/scheduler";
import { HttpError } from "@foldfarm/scheduler/http";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import type { PredictionsView } from "./contract.ts";
import { awaitErrand } from "./errands.ts";
import { download, type OfRun, RUN_ROUTE } from "./routes.ts";
import { describeModel, savedModelJob } from "./saved-model.ts";

const predictOptions = z.object({
  probabilities: z.boolean().optional(),
  interval: z.number().optional(),
  reasons: z.int().optional(),
});

/** Adds the routes that give uploaded rows to a finished run's model. */
export function addModelRoutes(server: FastifyInstance, scheduler: Scheduler): void {
  const { store } = scheduler;
  server.get<OfRun>(`${RUN_ROUTE}/model`, async ({ params }) =>
    describeModel(store, await scheduler.result(params.id)),
  );
  server.post<OfRun>(`${RUN_ROUTE}/predict`, async ({ params: { id }, body }) => {
    const { params, inputs } = await savedModelJob(store, await scheduler.result(id), body);
    const job = createJob("predictRows", { ...params, ...parseSettings(predictOptions, body) }, inputs);
    const address = `/dashboard/predictions/${jobKey(job)}`;
    return awaitErrand(scheduler, job, ({ facts }): PredictionsView => ({ ...facts, address }));
  });
  for (const [route, kind] of [
    ["evaluate", "evaluateRows"],
    ["explain", "explainRows"],
  ] as const) {
    server.post<OfRun>(`${RUN_ROUTE}/${route}`, async ({ params: { id }, body }) => {
      const { params, inputs } = await savedModelJob(store, await scheduler.result(id), body, {
        scores: true,
      });
      return awaitErrand(scheduler, createJob(kind, params, inputs), ({ facts }) => facts);
    });
  }
  server.get<{ Params: { key: string } }>(
    "/dashboard/predictions/:key",
    async ({ params: { key } }, reply) => {
      const shard = HASH_PATTERN.test(key)
        ? await store.readShard<ContractOf<"predictRows">>(key)
        : undefined;
      if (!shard?.facts.columns || !(await store.isIntact(shard.blobs.predictions)))
        throw new HttpError(404, "The store no longer has these predictions. Drop the rows in again.");
      return download(reply, "predictions.csv", await store.openBlob(shard.blobs.predictions));
    },
  );
}
