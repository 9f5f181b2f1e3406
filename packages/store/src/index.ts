export * from "./gc.ts";
export * from "./journal.ts";
export * from "./live-scores.ts";
export type * from "./object-store.ts";
export { openStore } from "./open.ts";
export * from "./pins.ts";
export * from "./store.ts";
export { activeSeconds, type RunRecord } from "./run-record.ts";
export { decidedLock } from "./migrations/decided-lock.ts";
