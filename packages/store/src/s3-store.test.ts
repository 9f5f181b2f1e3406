import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { S3Store } from "./s3-store.ts";

/** A store on a mock S3 server that holds one object and drops its response to the first write. */
async function storeThatLosesAnAnswer(stored?: Buffer): Promise<S3Store> {
  let writes = 0;
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      if (request.method === "GET") return response.end(stored);
      stored ??= body;
      return ++writes === 1 ? request.socket.destroy() : response.writeHead(412).end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("AWS_ENDPOINT_URL_S3", `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  vi.stubEnv("AWS_ACCESS_KEY_ID", "test");
  vi.stubEnv("AWS_SECRET_ACCESS_KEY", "test");
  vi.stubEnv("AWS_PROFILE", undefined);
  const store = new S3Store("s3://bucket");
  onTestFinished(() => {
    store.close();
    server.close();
    vi.unstubAllEnvs();
  });
  return store;
}

test.each([
  { whose: "its own", stored: undefined, wins: true },
  { whose: "another's", stored: Buffer.from("theirs"), wins: false },
])("a repeated conditional write that meets $whose bytes wins: $wins", async ({ stored, wins }) => {
  const store = await storeThatLosesAnAnswer(stored);
  expect(await store.create("key", Buffer.from("ours"))).toBe(wins);
});
