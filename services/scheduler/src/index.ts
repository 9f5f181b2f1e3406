export type { RunJob } from "./run-job.ts";
export { finalFailure } from "./retry-policy.ts";
export * from "./scheduler.ts";
export { scoresSoFar } from "./score-keeper.ts";
export { isQueueSilent, QUEUE_SILENCE_MS, storedStatus } from "./status.ts";
export { storedComparisonJob } from "./compare-runs.ts";
