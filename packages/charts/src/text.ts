// What the profiler shares with the views. Nothing here loads Plot or needs a document.
export * from "@foldfarm/core/format";
export { isNumeric, largestDrift, rankedFeatures } from "./profile/columns.ts";
export type * from "./profile/profile.ts";
