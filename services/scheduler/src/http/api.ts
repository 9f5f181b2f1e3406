import { Readable } from "node:stream";
import swagger from "@fastify/swagger";
import { parseSettings } from "@foldfarm/core";
import { annotationChangeSchema, COMMANDS, runStatusSchema } from "@foldfarm/formats";
import type { FastifyInstance } from "fastify";
import { jsonSchemaTransform, serializerCompiler, type ZodTypeProvider } from "fastify-type-provider-zod";
import { z } from "zod";
import { storedComparisonJob } from "../compare-runs.ts";
import type { Scheduler } from "../scheduler.ts";
import { describeObstacle } from "../status.ts";
import { checkIntact } from "./files.ts";
import { addSchedulerMetrics, backlogOf } from "./metrics.ts";
import { addMonitoring } from "./monitoring.ts";
import { HttpError } from "./http-error.ts";
import { openApiOf } from "./openapi.ts";
import { setupSchema, uploadSchema } from "./setup-schema.ts";
import { acceptUploads, BINARY } from "./uploads.ts";

const EVENT_INTERVAL_MS = 500;

const params = z.object({ id: z.string() });
const commandSummaries = {
  pause: "Start no more of a run's jobs",
  resume: "Go on with a paused run",
  cancel: "End a run and stop its jobs",
  retry: "Forget a run's failures and make whatever it lacks",
};

export async function addApi(server: FastifyInstance, scheduler: Scheduler): Promise<void> {
  const { dispatcher, store } = scheduler;
  await server.register(swagger, {
    transform: jsonSchemaTransform,
    openapi: openApiOf("foldfarm"),
  });
  server.setSerializerCompiler(serializerCompiler);
  // Validating this way gives the API the same error messages as the command line.
  server.setValidatorCompiler<z.ZodType>(({ schema }) => (value) => {
    try {
      return { value: parseSettings(schema, value) };
    } catch (error) {
      return { error: error as Error };
    }
  });
  addSchedulerMetrics(
    addMonitoring(server, () => describeObstacle(dispatcher, [])),
    dispatcher,
  );

  const api = server.withTypeProvider<ZodTypeProvider>();
  const response = { 200: runStatusSchema };
  api.get("/api/openapi.json", { schema: { summary: "This description" } }, () => server.swagger());
  api.get("/api/workers", { schema: { summary: "Connected workers" } }, () => dispatcher.workers);
  api.get(
    "/api/backlog",
    { schema: { summary: "Jobs that workers could be running: the figure to scale on" } },
    () => backlogOf(dispatcher),
  );
  api.post(
    "/api/uploads",
    {
      schema: {
        summary: `Store a file, sent as ${BINARY}`,
        response: { 200: uploadSchema.pick({ blob: true }) },
      },
    },
    acceptUploads(server, store),
  );
  api.post(
    "/api/runs",
    { schema: { summary: "Submit a run", body: setupSchema, response } },
    async ({ body }) => scheduler.status(await scheduler.submit(body)),
  );
  api.get(
    "/api/runs",
    { schema: { summary: "Every run, newest first", response: { 200: z.array(runStatusSchema) } } },
    () => scheduler.list(),
  );
  api.get("/api/runs/:id", { schema: { summary: "A run's status", params, response } }, (request) =>
    scheduler.status(request.params.id),
  );
  api.patch(
    "/api/runs/:id",
    {
      schema: {
        summary: "Change a run's name, note, tags or outside score. Null removes one",
        params,
        body: annotationChangeSchema,
        response,
      },
    },
    (request) => scheduler.annotate(request.params.id, request.body),
  );
  for (const command of COMMANDS) {
    api.post(
      `/api/runs/:id/${command}`,
      { schema: { summary: commandSummaries[command], params, response } },
      (request) => scheduler.command(request.params.id, command),
    );
  }
  api.get(
    "/api/runs/:id/events",
    { schema: { summary: "Server-sent events, each a whole status, until the run ends", params } },
    async ({ params: { id } }, reply) => {
      await scheduler.status(id);
      async function* events() {
        for await (const status of scheduler.watch(id, EVENT_INTERVAL_MS))
          yield `data: ${JSON.stringify(status)}\n\n`;
      }
      return reply
        .type("text/event-stream")
        .header("cache-control", "no-store")
        .send(Readable.from(events()));
    },
  );
  api.get(
    "/api/runs/:id/result",
    {
      schema: {
        summary: "A finished run's summary, resolved experiment, and files with their SHA-256",
        params,
      },
    },
    (request) => scheduler.result(request.params.id),
  );
  api.get(
    "/api/runs/:id/compare/:other",
    {
      schema: {
        summary:
          "The paired difference of two finished runs, other minus id, with a verdict and what differs",
        params: params.extend({ other: z.string() }),
        querystring: z.object({ metric: z.string().optional() }),
      },
    },
    async ({ params: { id, other }, query }) =>
      (await scheduler.errands.ask(await storedComparisonJob(scheduler, [id, other], query.metric))).facts,
  );
  api.get(
    "/api/runs/:id/files/*",
    { schema: { summary: "Download one of the result's files", params: params.extend({ "*": z.string() }) } },
    async ({ params: { id, "*": path } }, reply) => {
      const result = await scheduler.result(id);
      const { files } = result;
      if (!Object.hasOwn(files, path))
        throw new HttpError(404, `Run ${id} has no file ${JSON.stringify(path)}.`);
      // The blob is checked before it is sent. If the download broke off at the damage, the client would
      // blame the connection.
      await checkIntact(store, result, [path]);
      const stream = await store.openBlob(files[path]);
      return reply.type(BINARY).header("content-disposition", "attachment").send(stream);
    },
  );
}
