export type { Need } from "./need.ts";
export { finalFailure } from "./retry-policy.ts";
export * from "./scheduler.ts";
