export * from "./gc.ts";
export * from "./journal.ts";
export type * from "./object-store.ts";
export { openStore } from "./open.ts";
export * from "./pins.ts";
export * from "./store.ts";
