import { createBullBoard } from "@bull-board/api";
import { BullMQAdapter } from "@bull-board/api/bullMQAdapter";
import { FastifyAdapter } from "@bull-board/fastify";
import type { JobQueue } from "@foldfarm/queue";
import { HttpError } from "@foldfarm/scheduler/http";
import type { FastifyInstance } from "fastify";
import type { QueueWatch } from "./queue-watch.ts";

const PATH = "/queues";
const OTHER_SITES_LINKS = /<link href="https:[^>]*>/g;

/** Adds bull-board, read-only. The scheduler owns the jobs, and would undo any change made here. */
export async function addQueueBoard(
  server: FastifyInstance,
  watch: QueueWatch,
  queue: JobQueue,
): Promise<void> {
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
    const lanes = await watch.lanes();
    if (!lanes) throw new HttpError(503, "The queue does not answer.");
    for (const lane of lanes) {
      if (shown.has(lane.name)) continue;
      shown.add(lane.name);
      // The adapter reads either backend, but is typed for Redis alone.
      const producer = queue.producer(lane) as ConstructorParameters<typeof BullMQAdapter>[0];
      board.addQueue(new BullMQAdapter(producer, { readOnlyMode: true }));
    }
  });
  // If the user is signed out or the queue is down, the dashboard says so, and sends them back afterwards.
  server.addHook("onSend", async ({ headers }, reply, body) => {
    if (![401, 503].includes(reply.statusCode) || !headers.accept?.includes("text/html")) return body;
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
