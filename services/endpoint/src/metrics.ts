import type { FastifyInstance } from "fastify";
import { Counter, Histogram, type Registry } from "prom-client";

const SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

/** Counts and times the requests to `path`. Returns the counter of predicted rows. */
export function addPredictionMetrics(server: FastifyInstance, registry: Registry, path: string): Counter {
  const registers = [registry];
  const requests = new Counter({
    name: "foldfarm_endpoint_requests_total",
    help: "Requests for predictions",
    labelNames: ["status"],
    registers,
  });
  const seconds = new Histogram({
    name: "foldfarm_endpoint_request_seconds",
    help: "Time to answer a request for predictions",
    buckets: SECONDS,
    registers,
  });
  server.addHook("onResponse", (request, reply, done) => {
    if (request.routeOptions.url === path) {
      requests.inc({ status: reply.statusCode });
      seconds.observe(reply.elapsedTime / 1000);
    }
    done();
  });
  return new Counter({ name: "foldfarm_endpoint_rows_total", help: "Rows that were predicted", registers });
}
