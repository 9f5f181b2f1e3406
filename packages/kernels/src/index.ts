export * from "./heap.ts";
export * from "./linear.ts";
export * from "./trees.ts";
