export * from "./executor.ts";
export * from "./worker.ts";
export { type Capacity, createWorker, installedEngines, JobService, usableMemory } from "./job-service.ts";
