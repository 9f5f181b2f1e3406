export * from "./association.ts";
export * from "./distance.ts";
export * from "./histogram.ts";
export * from "./sample.ts";
export * from "./sorted.ts";
