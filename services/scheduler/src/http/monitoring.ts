import type { FastifyInstance } from "fastify";
import { collectDefaultMetrics, Registry } from "prom-client";
import { HttpError } from "./http-error.ts";

/** Adds health endpoints and `/metrics`, and returns the registry for the service's own metrics. */
export function addMonitoring(server: FastifyInstance, obstacle: () => string | undefined): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const config = { isPublic: true };
  server.get("/healthz", { config, schema: { summary: "The process is alive", security: [] } }, () => ({
    ok: true,
  }));
  server.get("/readyz", { config, schema: { summary: "It is ready for work", security: [] } }, () => {
    const reason = obstacle();
    if (reason !== undefined) throw new HttpError(503, reason);
    return { ok: true };
  });
  server.get("/metrics", { schema: { summary: "Prometheus metrics" } }, async (_, reply) =>
    reply.type(registry.contentType).send(await registry.metrics()),
  );
  return registry;
}
