import { basename } from "node:path";
import type { Readable } from "node:stream";
import { parseSettings } from "@foldfarm/core";
import { annotationChangeSchema, COMMANDS } from "@foldfarm/formats";
import { filesOf } from "@foldfarm/report/run-files";
import { checkIntact } from "@foldfarm/scheduler/http";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { ResultView, Settings } from "./contract.ts";
import { openFile, openZip } from "./downloads.ts";
import type { Runs } from "./runs.ts";
import { sweepsOf } from "./sweeps.ts";

export const RUN_ROUTE = "/dashboard/runs/:id";

export interface OfRun {
  Params: { id: string; "*": string };
  Querystring: Partial<Record<"since" | "file" | "member" | "fold" | "seed", string>>;
}

export function download(reply: FastifyReply, name: string, stream: Readable): FastifyReply {
  const encoded = encodeURIComponent(name).replaceAll("'", "%27");
  return reply
    .type("application/octet-stream")
    .header("content-disposition", `attachment; filename*=UTF-8''${encoded}`)
    .send(stream);
}

/**
 * Adds the routes that the page uses. They may change with the page, so programs should use the scheduler's
 * API.
 */
export function addRoutes(server: FastifyInstance, runs: Runs): void {
  const { scheduler } = runs;
  const run = RUN_ROUTE;
  server.get("/dashboard/workers", () => runs.activity());
  server.get("/dashboard/runs", () => runs.list());
  server.get<OfRun>(run, ({ params }) => runs.view(params.id));
  server.get<OfRun>(`${run}/sweeps`, ({ params }) => sweepsOf(scheduler, params.id));
  server.get<OfRun>(`${run}/scores`, async ({ params }) => (await scheduler.liveScores(params.id)) ?? null);
  server.get<OfRun>(`${run}/cells`, async ({ params, query }) =>
    (await runs.table(params.id)).changesSince(String(query.since)),
  );
  server.get<OfRun>(`${run}/cell`, ({ params, query: { member = "", fold, seed } }) =>
    runs.cell(params.id, { member, fold: fold ? Number(fold) : undefined, seed: Number(seed) }),
  );
  server.get<OfRun>(`${run}/settings`, async ({ params }): Promise<Settings> => {
    const { experiment, uploads } = (await scheduler.record(params.id)).setup;
    return { experiment, uploads };
  });
  server.get<OfRun>(`${run}/result`, async ({ params }): Promise<ResultView> => {
    const result = await scheduler.result(params.id);
    return { summary: result.summary, insights: result.insights, files: filesOf(result) };
  });
  server.get<OfRun>(`${run}/files/*`, async ({ params: { id, "*": path } }, reply) =>
    download(reply, basename(path), await openFile(scheduler.store, await scheduler.result(id), path)),
  );
  server.get<OfRun>(`${run}/intact`, async ({ params, query: { file } }) => {
    const result = await scheduler.result(params.id);
    await checkIntact(scheduler.store, result, file === undefined ? Object.keys(result.files) : [file]);
    return {};
  });
  server.get<OfRun>(`${run}/zip`, async ({ params: { id } }, reply) =>
    download(reply, `${id}.zip`, openZip(scheduler.store, await scheduler.result(id))),
  );
  server.patch<OfRun>(run, ({ params, body }) =>
    scheduler.annotate(params.id, parseSettings(annotationChangeSchema, body)),
  );
  for (const command of COMMANDS)
    server.post<OfRun>(`${run}/${command}`, ({ params }) => scheduler.command(params.id, command));
}
