import { fileURLToPath } from "node:url";
import serveFiles from "@fastify/static";
import { listMetrics } from "@foldfarm/core";
import type { JobQueue } from "@foldfarm/queue";
import type { Scheduler } from "@foldfarm/scheduler";
import type { FastifyInstance } from "fastify";
import { addCompareRoutes } from "./compare-routes.ts";
import type { FarmView } from "./contract.ts";
import { addModelRoutes } from "./model-routes.ts";
import { QueueWatch } from "./queue-watch.ts";
import { addRoutes } from "./routes.ts";
import { Runs } from "./runs.ts";
import { addStartRoutes, type Submit } from "./start-routes.ts";

export interface DashboardOptions {
  readonly scheduler: Scheduler;
  /** Without it there are no workers or raw queues to show. */
  readonly queue?: JobQueue;
  /** True if the dashboard will stop when a `foldfarm run` ends. */
  readonly isTemporary?: boolean;
  /** Without it, no run can be started from the page. */
  readonly submit?: Submit;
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
  const { scheduler, queue, isTemporary = false, submit } = options;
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
      canStart: submit !== undefined,
      metrics: listMetrics(),
    }));
    addRoutes(scope, runs);
    addStartRoutes(scope, scheduler, submit);
    addCompareRoutes(scope, scheduler);
    addModelRoutes(scope, scheduler);
    await scope.register(addPage);
    if (!queue) return;
    const { addQueueBoard } = await import("./queue-board.ts");
    await scope.register((board) => addQueueBoard(board, watch, queue));
  });
}
