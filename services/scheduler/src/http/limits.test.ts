import { pino } from "pino";
import { expect, test } from "vitest";
import { MOST_REQUESTS_A_MINUTE } from "./limits.ts";
import { createServer } from "./server.ts";

test("with no limit on requests, an address that is refused too often is still shut out", async () => {
  const token = "token-for-tests-5b8d0c";
  const access = { host: "127.0.0.1", port: 0, token, allowedHosts: [] };
  const server = await createServer(access, pino({ level: "silent" }), { requestsAMinute: Infinity });
  server.get("/", () => "ok");
  const statusWith = async (sent: string) =>
    (await server.inject({ url: "/", headers: { authorization: `Bearer ${sent}` } })).statusCode;
  for (let count = 0; count <= MOST_REQUESTS_A_MINUTE; count++) await statusWith(token);
  expect([await statusWith(token), await statusWith("wrong")]).toEqual([200, 401]);
  for (let count = 0; count < MOST_REQUESTS_A_MINUTE; count++) await statusWith("wrong");
  expect(await statusWith(token)).toBe(429);
});
