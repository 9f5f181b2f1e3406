import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { type Hash, MOST_FILE_BYTES } from "@foldfarm/formats";
import type { Store } from "@foldfarm/store";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { HttpError } from "./http-error.ts";

export const BINARY = "application/octet-stream";

/**
 * Stores an upload without parsing it. It goes through a temporary file, because its hash is known only at
 * the end.
 */
async function receiveUpload(
  store: Store,
  body: AsyncIterable<Buffer>,
  declaredBytes: number,
): Promise<Hash> {
  const check = (bytes: number) => {
    if (bytes > MOST_FILE_BYTES)
      throw new HttpError(413, `An upload may have ${MOST_FILE_BYTES} bytes at most. Save it as Parquet.`);
  };
  async function* bounded() {
    let bytes = 0;
    for await (const chunk of body) {
      check((bytes += chunk.length));
      yield chunk;
    }
  }
  check(declaredBytes);
  const folder = await mkdtemp(join(tmpdir(), "foldfarm-upload-"));
  try {
    await writeFile(join(folder, "body"), bounded());
    return await store.putFile(join(folder, "body"));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Lets the server take files as streams, and returns the handler of a route that stores one. */
export function acceptUploads(
  server: FastifyInstance,
  store: Store,
): (request: FastifyRequest) => Promise<{ blob: Hash }> {
  if (!server.hasContentTypeParser(BINARY))
    server.addContentTypeParser(BINARY, (_request, body, done) => done(null, body));
  return async ({ body, headers }) => {
    if (!(body instanceof Readable))
      throw new HttpError(415, `Send the file with "Content-Type: ${BINARY}".`);
    return { blob: await receiveUpload(store, body, Number(headers["content-length"])) };
  };
}
