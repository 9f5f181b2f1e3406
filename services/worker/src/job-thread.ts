/** The entry point of the thread that runs jobs, one after another. */
import { EventEmitter, once } from "node:events";
import { createReadStream } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { unpack } from "@foldfarm/core";
import { renamePatiently } from "@foldfarm/core/rename";
import { failureOf, type Hash, hashStream, type Job } from "@foldfarm/formats";
import { type Blobs, runJob } from "@foldfarm/jobs";
import { packInPieces } from "./pack-in-pieces.ts";
import type { FromThread, ToProcess } from "./protocol.ts";

/**
 * Above this much memory, garbage is collected after a job, so that it does not count against the next job.
 */
const COLLECT_ABOVE_BYTES = 300 * 2 ** 20;

const outputFolder = workerData as string;
const arrivals = new EventEmitter();
const send = (message: FromThread): void => parentPort?.postMessage(message);

function blobsFor(written: Set<Hash>): Blobs {
  const path = async (hash: Hash): Promise<string> => {
    send({ type: "fetch", hash });
    return ((await once(arrivals, hash)) as [string])[0];
  };
  return {
    path,
    scratch: outputFolder,
    read: async (hash) => unpack(await readFile(await path(hash))),
    async write(value) {
      const pieces = packInPieces(value);
      const hash = await hashStream(pieces);
      await writeFile(join(outputFolder, hash), pieces);
      written.add(hash);
      return hash;
    },
    async writeFile(make) {
      const draft = join(outputFolder, `draft-${crypto.randomUUID()}`);
      await make(draft);
      const hash = await hashStream(createReadStream(draft));
      await renamePatiently(draft, join(outputFolder, hash));
      written.add(hash);
      return hash;
    },
  };
}

async function run(job: Job, threads: number): Promise<void> {
  send({ type: "started" });
  const written = new Set<Hash>();
  const start = performance.now();
  try {
    const result = await runJob(job, blobsFor(written), threads);
    send({ type: "done", result, written: [...written], seconds: (performance.now() - start) / 1000 });
  } catch (error) {
    send({ type: "failed", failure: failureOf(error) });
  }
  if (process.memoryUsage.rss() > COLLECT_ABOVE_BYTES) globalThis.gc?.();
}

parentPort?.on("message", (message: ToProcess) => {
  if (message.type === "run") void run(message.job, message.threads);
  else arrivals.emit(message.hash, message.path);
});
