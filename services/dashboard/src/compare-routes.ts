import { parseSettings } from "@foldfarm/core";
import { type Scheduler, storedComparisonJob } from "@foldfarm/scheduler";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { awaitErrand } from "./errands.ts";
import { submittedChanges } from "./notebook.ts";

interface OfPair {
  Params: { first: string; second: string };
}

const request = z.object({ metric: z.string().max(200).optional() });

export function addCompareRoutes(server: FastifyInstance, scheduler: Scheduler): void {
  const pair = "/dashboard/compare/:first/:second";
  server.get<OfPair>(`${pair}/changes`, async ({ params: { first, second } }) =>
    submittedChanges(await scheduler.record(first), await scheduler.record(second)),
  );
  server.post<OfPair>(pair, async ({ params: { first, second }, body }) => {
    const { metric } = parseSettings(request, body);
    return awaitErrand(
      scheduler,
      await storedComparisonJob(scheduler, [first, second], metric),
      ({ facts }) => facts,
    );
  });
}
