export * from "./heap.ts";
export * from "./dense.ts";
export * from "./trees.ts";
