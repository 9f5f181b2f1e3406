import rateLimit from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";
import { HttpError } from "./http-error.ts";

export const MOST_REQUESTS_A_MINUTE = 6000;
const MINUTE_MS = 60_000;
const REMEMBERED_ADDRESSES = 5000;
const REFUSALS = [401, 403];

/**
 * Limits how many requests an address may make in a minute, which also limits its guesses at the token. With no limit
 * on requests, guesses are still limited: an address that is refused too often is shut out for the rest of the minute.
 */
export async function addRateLimit(server: FastifyInstance, requestsAMinute: number): Promise<void> {
  const max = Number.isFinite(requestsAMinute) ? requestsAMinute : MOST_REQUESTS_A_MINUTE;
  await server.register(rateLimit, { global: false, max, timeWindow: MINUTE_MS });
  if (Number.isFinite(requestsAMinute)) {
    // The plug-in's own hook would skip unknown paths, where an attacker could guess tokens just as well.
    server.addHook("onRequest", server.rateLimit());
    return;
  }
  const countRefusal = server.createRateLimit();
  const shutOut = new LRUCache<string, true>({ max: REMEMBERED_ADDRESSES, ttl: MINUTE_MS });
  const isShutOut = ({ ip, routeOptions }: FastifyRequest) =>
    shutOut.has(ip) && !routeOptions.config.isPublic;
  server.addHook("onRequest", (request, _, done) => {
    if (!isShutOut(request)) return done();
    done(new HttpError(429, "Too many requests from this address were refused. Try again in a minute."));
  });
  server.addHook("onError", async (request, _, { statusCode = 0 }) => {
    if (!REFUSALS.includes(statusCode)) return;
    const limit = await countRefusal(request);
    if (!limit.isAllowed && limit.isExceeded) shutOut.set(request.ip, true, { ttl: limit.ttl });
  });
}
