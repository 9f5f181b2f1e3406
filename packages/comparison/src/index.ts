export { compareRuns } from "./compare.ts";
export * from "./request.ts";
