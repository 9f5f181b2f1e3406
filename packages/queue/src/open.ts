import { JobQueue, type QueueOptions } from "./job-queue.ts";

/** Connects to Redis or Valkey at `url`. Without a URL, it opens a queue that only this process can reach. */
export async function openQueue(url: string | undefined, options: QueueOptions = {}): Promise<JobQueue> {
  if (url === undefined)
    return new JobQueue(await (await import("./embedded.ts")).embeddedBackend(), options);
  const { redisBackend } = await import("./redis.ts");
  return new JobQueue(await redisBackend(url, options.onError ?? (() => undefined)), options);
}
