import { timingSafeEqual } from "node:crypto";
import { type AddressInfo, isIP } from "node:net";
import { hostname } from "node:os";
import { InputError } from "@foldfarm/core";
import { checkToken } from "@foldfarm/core/token";
import { hashBytes } from "@foldfarm/formats";
import { UnknownRunError } from "@foldfarm/store";
import Fastify, {
  type FastifyBaseLogger,
  type FastifyError,
  type FastifyInstance,
  type FastifyRequest,
} from "fastify";
import { CommandRefusedError } from "../scheduler.ts";
import { HttpError } from "./http-error.ts";
import { addRateLimit, MOST_REQUESTS_A_MINUTE } from "./limits.ts";
import { addLogin, isLoggedIn } from "./login.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** Set on routes that need no token, such as health checks. They must reveal nothing. */
    isPublic?: boolean;
  }
}

export interface Access {
  /** The address to listen on. */
  readonly host: string;
  readonly port: number;
  readonly token?: string;
  /** Names that clients may call this server by, besides its addresses and its machine's name. */
  readonly allowedHosts: readonly string[];
}

interface Limits {
  /** For each address. With `Infinity`, only refused requests are limited. */
  readonly requestsAMinute?: number;
  readonly timeoutMs?: number;
  /** Whether closing waits for the requests that are under way. A server with endless streams must not. */
  readonly drains?: boolean;
}

const SHORTEST_TOKEN = 16;
const MOST_JSON_BYTES = 4 * 2 ** 20;
/** Time enough to upload the largest file on a slow link. */
const REQUEST_TIMEOUT_MS = 3_600_000;

function isLoopback(host: string): boolean {
  return host === "localhost" || host === "::1" || (isIP(host) === 4 && host.startsWith("127."));
}

export function checkAccess({ host, token }: Access): void {
  const remedy =
    'Set FOLDFARM_TOKEN here and for clients, for example to the output of "openssl rand -hex 24".';
  if (token === undefined && !isLoopback(host))
    throw new InputError(`Listening on ${host} needs a token. ${remedy}`);
  if (token !== undefined && token.length < SHORTEST_TOKEN) {
    throw new InputError(`The token must have at least ${SHORTEST_TOKEN} characters. ${remedy}`);
  }
  if (token !== undefined) checkToken(token);
}

/** Another site's page may link here, and do nothing else. Browsers leave `Origin` out of a plain GET. */
function isFromOtherSite({ headers }: FastifyRequest): boolean {
  if (headers.origin !== undefined) return URL.parse(headers.origin)?.host !== headers.host;
  const site = headers["sec-fetch-site"];
  return (site === "cross-site" || site === "same-site") && headers["sec-fetch-dest"] !== "document";
}

function guard({ token, allowedHosts }: Access, request: FastifyRequest): void {
  const { headers } = request;
  // This prevents DNS rebinding. A hostile page can point its own host name at this server, but cannot be
  // served from this server's IP address or names.
  const name = URL.parse(`http://${headers.host}`)?.hostname.replace(/^\[|\]$/g, "") ?? "";
  if (
    !isIP(name) &&
    !["localhost", hostname(), ...allowedHosts].some((host) => host.toLowerCase() === name)
  ) {
    throw new HttpError(
      403,
      `This server is not called ${JSON.stringify(name)}. Start it with --allow-host to add a name.`,
    );
  }
  if (isFromOtherSite(request)) throw new HttpError(403, "Requests from other sites' pages are refused.");
  const digest = (text: string) => Buffer.from(hashBytes(text));
  if (
    token !== undefined &&
    !isLoggedIn(request) &&
    !timingSafeEqual(digest(headers.authorization ?? ""), digest(`Bearer ${token}`))
  ) {
    throw new HttpError(401, "The token is missing or wrong. Set FOLDFARM_TOKEN to the server's.");
  }
}

function statusCodeOf(error: FastifyError): number {
  if (error instanceof UnknownRunError) return 404;
  if (error instanceof CommandRefusedError) return 409;
  return error instanceof InputError ? 400 : (error.statusCode ?? 500);
}

/** A server on which every route is guarded unless it says that it is public. */
export async function createServer(
  access: Access,
  log: FastifyBaseLogger,
  { requestsAMinute = MOST_REQUESTS_A_MINUTE, timeoutMs = REQUEST_TIMEOUT_MS, drains = false }: Limits = {},
): Promise<FastifyInstance> {
  checkAccess(access);
  const server = Fastify({
    loggerInstance: log.child({}, { level: "warn" }),
    bodyLimit: MOST_JSON_BYTES,
    requestTimeout: timeoutMs,
    forceCloseConnections: drains ? "idle" : true,
  });
  await addRateLimit(server, requestsAMinute);
  // The token is checked after the rate limit, which thus limits guesses, and before any body is read.
  server.addHook("preParsing", (request, reply, body, done) => {
    void reply.header("x-content-type-options", "nosniff");
    if (!request.routeOptions.config.isPublic) guard(access, request);
    done(null, body);
  });
  server.setErrorHandler((error: FastifyError, request, reply) => {
    const statusCode = statusCodeOf(error);
    if (statusCode >= 500) request.log.error({ err: error }, "request failed");
    return reply.code(statusCode).type("application/json").send({ message: error.message });
  });
  await addLogin(server, access.token);
  return server;
}

/** Returns the address that clients can use. */
export async function listen(server: FastifyInstance, { host, port }: Access): Promise<string> {
  try {
    await server.listen({ host, port });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new InputError(`Cannot listen on ${host} port ${port} (${code}). Choose another --host or --port.`);
  }
  const name = host === "0.0.0.0" || host === "::" ? hostname() : isIP(host) === 6 ? `[${host}]` : host;
  return `http://${name}:${(server.server.address() as AddressInfo).port}`;
}
