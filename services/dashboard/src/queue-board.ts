import { createBullBoard } from "@bull-board/api";
import { BullMQAdapter } from "@bull-board/api/bullMQAdapter";
import { FastifyAdapter } from "@bull-board/fastify";
import type { JobQueue } from "@foldfarm/queue";
import type { FastifyInstance } from "fastify";
import type { Runs } from "./runs.ts";

const PATH = "/queues";
const OTHER_SITES_LINKS = /<link href="https:[^>]*>/g;

/** Adds bull-board, read-only. The scheduler owns the jobs, and would undo any change made here. */
export async function addQueueBoard(server: FastifyInstance, runs: Runs, queue: JobQueue): Promise<void> {
  const serverAdapter = new FastifyAdapter().setBasePath(PATH);
  const board = createBullBoard({
    queues: [],
    serverAdapter,
    // BullMQ does not count workers that fetch their own jobs, as ours do.
    options: {
      uiConfig: { showWorkers: false, boardTitle: "foldfarm", miscLinks: [{ text: "Dashboard", url: "/" }] },
    },
  });
  const shown = new Set<string>();
  // Lanes are created as runs need them, so look for new ones on every request.
  server.addHook("preHandler", async () => {
    for (const lane of await runs.lanes()) {
      if (shown.has(lane.name)) continue;
      shown.add(lane.name);
      // The adapter reads either backend, but is typed for Redis alone.
      const producer = queue.producer(lane) as ConstructorParameters<typeof BullMQAdapter>[0];
      board.addQueue(new BullMQAdapter(producer, { readOnlyMode: true }));
    }
  });
  // Somebody who is signed out is sent to the dashboard, which signs them in and sends them back.
  server.addHook("onSend", async ({ headers }, reply, body) => {
    if (reply.statusCode !== 401 || !headers.accept?.includes("text/html")) return body;
    void reply.code(303).header("location", `/#${PATH}`);
    return "";
  });
  // Its page asks another site for fonts, which the content policy forbids.
  server.addHook("onSend", async (_request, reply, body) =>
    typeof body === "string" && String(reply.getHeader("content-type")).startsWith("text/html")
      ? body.replace(OTHER_SITES_LINKS, "")
      : body,
  );
  await server.register(serverAdapter.registerPlugin(), { prefix: PATH });
}
