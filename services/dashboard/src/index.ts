import { fileURLToPath } from "node:url";
import serveFiles from "@fastify/static";
import type { JobQueue } from "@foldfarm/queue";
import type { Scheduler } from "@foldfarm/scheduler";
import type { FastifyInstance } from "fastify";
import type { FarmView } from "./contract.ts";
import { QueueWatch } from "./queue-watch.ts";
import { addRoutes } from "./routes.ts";
import { Runs } from "./runs.ts";

export interface DashboardOptions {
  readonly scheduler: Scheduler;
  /** Without it there are no workers or raw queues to show. */
  readonly queue?: JobQueue;
  /** True if the dashboard will stop when a `foldfarm run` ends. */
  readonly isTemporary?: boolean;
}

const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";

/** Serves the page without a token. It holds no data, and must load for its sign-in form to show. */
async function addPage(server: FastifyInstance): Promise<void> {
  const root = fileURLToPath(new URL("../dist/dashboard", import.meta.url));
  await server.register(serveFiles, { root, serve: false });
  const open = { config: { isPublic: true } };
  server.get("/", open, (_request, reply) => reply.sendFile("index.html"));
  server.get<{ Params: { file: string } }>("/assets/:file", open, ({ params }, reply) =>
    reply.sendFile(`assets/${params.file}`, { immutable: true, maxAge: "1y" }),
  );
}

/** Adds the page, its routes and bull-board to a server from the scheduler's `createServer`. */
export async function addDashboard(server: FastifyInstance, options: DashboardOptions): Promise<void> {
  const { scheduler, queue, isTemporary = false } = options;
  const watch = new QueueWatch(scheduler, queue);
  const runs = new Runs(scheduler, watch);
  await server.register(async (scope) => {
    // The dashboard's routes are hidden from the API's OpenAPI description.
    scope.addHook("onRoute", (route) => void (route.schema = { ...route.schema, hide: true }));
    scope.addHook(
      "onRequest",
      async (_request, reply) => void reply.header("content-security-policy", POLICY),
    );
    scope.get("/dashboard/farm", (): FarmView => ({
      hasQueue: queue !== undefined,
      isQueueDown: watch.isDown,
      isTemporary,
    }));
    addRoutes(scope, runs);
    await scope.register(addPage);
    if (!queue) return;
    const { addQueueBoard } = await import("./queue-board.ts");
    await scope.register((board) => addQueueBoard(board, watch, queue));
  });
}
