// The charts that only the dashboard draws.
export * from "./learning-curve.ts";
export * from "./parallel.ts";
export * from "./parameter-importance.ts";
export * from "./run-history.ts";
export * from "./score-time.ts";
export * from "./sweep-history.ts";
export { formatParameter, parameterNames, type SweepData, type TrialData } from "./trials.ts";
export * from "./timeline.ts";
