export { installedEngines } from "./engine-watch.ts";
export * from "./executor.ts";
export { type Capacity, createWorker, JobService, memoryFor } from "./job-service.ts";
export { MemoryPool } from "./memory-pool.ts";
export * from "./worker.ts";
