import swagger from "@fastify/swagger";
import { InputError, parseSettings } from "@foldfarm/core";
import { formatCount } from "@foldfarm/core/format";
import {
  type Access,
  addMonitoring,
  createServer,
  HttpError,
  listen,
  openApiOf,
} from "@foldfarm/scheduler/http";
import { loadModel, type LoadOptions, type SavedModel } from "@foldfarm/serving";
import type { FastifyBaseLogger, FastifyInstance } from "fastify";
import { describeModel, type ModelDescription } from "./describe.ts";
import { addPredictionMetrics } from "./metrics.ts";
import { describedSchemas, MOST_ROWS, MOST_ROWS_WITH_REASONS, requestSchema } from "./schemas.ts";

export interface Endpoint {
  /** Where it listens. Predictions are at `/predict` under this. */
  readonly url: string;
  /** Answers the requests that are under way, then stops. */
  close(): Promise<void>;
}

interface EndpointSettings extends LoadOptions {
  readonly access: Access;
  readonly log: FastifyBaseLogger;
  /** The most requests that one address may make in a minute. By default, only refused requests are limited. */
  readonly rateLimit?: number;
}

const PREDICT = "/predict";
/** A request is at most 4 MB of JSON, so this is time enough on any link. */
const REQUEST_TIMEOUT_MS = 60_000;

async function addRoutes(
  server: FastifyInstance,
  model: SavedModel,
  description: ModelDescription,
): Promise<void> {
  await server.register(swagger, { openapi: openApiOf("foldfarm endpoint") });
  // The routes' schemas only describe them. The handler checks a request, with the command line's messages.
  server.setValidatorCompiler(() => () => true);
  server.setSerializerCompiler(() => JSON.stringify);
  server.addContentTypeParser("*", (_request, _body, done) =>
    done(new HttpError(415, 'Send the rows as JSON, with "Content-Type: application/json".')),
  );
  const predicted = addPredictionMetrics(
    server,
    addMonitoring(server, () => undefined),
    PREDICT,
  );

  server.get("/openapi.json", { schema: { summary: "This description" } }, () => server.swagger());
  server.get("/model", { schema: { summary: "The model's task, score and columns" } }, () => description);
  const schema = { summary: "Predict one row or a batch", ...describedSchemas(description) };
  server.post(PREDICT, { schema }, async ({ body }) => {
    if (typeof body !== "object" || body === null || !("rows" in body))
      throw new InputError(
        'The request has no "rows". Send JSON such as { "rows": [{ "column": 1 }] }, as application/json.',
      );
    const { rows, ...asked } = parseSettings(requestSchema, body);
    const most = asked.reasons === undefined ? MOST_ROWS : MOST_ROWS_WITH_REASONS;
    if (rows.length > most) {
      throw new HttpError(
        413,
        `The request has ${formatCount(rows.length)} rows, and the limit is ${formatCount(most)}. Send them in several requests.`,
      );
    }
    const predictions = await model.predict(rows, asked);
    predicted.inc(rows.length);
    return { predictions };
  });
}

/** Serves the model in a run's folder. The folder is not needed once this has returned. */
export async function startEndpoint(folder: string, settings: EndpointSettings): Promise<Endpoint> {
  const { access, log, rateLimit = Infinity, withoutImports } = settings;
  const server = await createServer(access, log, {
    requestsAMinute: rateLimit,
    timeoutMs: REQUEST_TIMEOUT_MS,
    drains: true,
  });
  const model = await loadModel(folder, { withoutImports, sharesBatches: true });
  let isClosing = false;
  // A connection that is kept alive after its last answer would hold up the exit until it timed out.
  server.addHook("onSend", (_request, reply, _body, done) => {
    if (isClosing) void reply.header("connection", "close");
    done();
  });
  const close = async (): Promise<void> => {
    isClosing = true;
    await server.close();
    await model.close();
  };
  try {
    await addRoutes(server, model, await describeModel(folder, model, settings));
    return { url: await listen(server, access), close };
  } catch (error) {
    await close();
    throw error;
  }
}
