export type * from "./contracts.ts";
export type { JobQueue, QueueOptions } from "./job-queue.ts";
export * from "./lanes.ts";
export * from "./open.ts";
export * from "./secrets.ts";
