import cookies from "@fastify/cookie";
import type { FastifyInstance, FastifyRequest } from "fastify";

/** Both are false on a server that has no token. */
export interface LoginState {
  readonly isNeeded: boolean;
  readonly isSignedIn: boolean;
}

const LOGIN_MS = 7 * 86_400_000;

/**
 * The name includes the port, because browsers share cookies among a host's ports, whose servers may have
 * other tokens.
 */
const cookieName = ({ port }: FastifyRequest): string => `foldfarm-${port ?? "login"}`;

/**
 * The cookie holds its expiry time, signed with the token. It survives a restart, but not a change of token.
 */
export function isLoggedIn(request: FastifyRequest): boolean {
  const { valid, value } = request.unsignCookie(request.cookies[cookieName(request)] ?? "");
  return valid && Number(value) > Date.now();
}

/** A browser sends the token once, as any client does, and gets a cookie that its scripts cannot read. */
export async function addLogin(server: FastifyInstance, token: string | undefined): Promise<void> {
  const schema = { hide: true };
  server.get("/login", { schema, config: { isPublic: true } }, (request): LoginState => {
    const isSignedIn = token !== undefined && isLoggedIn(request);
    return { isNeeded: token !== undefined && !isSignedIn, isSignedIn };
  });
  if (token === undefined) return;
  await server.register(cookies, { secret: token });
  server.post("/login", { schema }, (request, reply) => {
    // A request with a valid cookie gets no new one. Otherwise a cookie could be renewed for ever without the
    // token.
    if (isLoggedIn(request)) return reply.send({});
    return reply
      .setCookie(cookieName(request), String(Date.now() + LOGIN_MS), {
        signed: true,
        httpOnly: true,
        sameSite: "strict",
        secure: request.headers.origin?.startsWith("https:"),
        path: "/",
        maxAge: LOGIN_MS / 1000,
      })
      .send({});
  });
  server.delete("/login", { schema }, (request, reply) =>
    reply.clearCookie(cookieName(request), { path: "/" }).send({}),
  );
}
