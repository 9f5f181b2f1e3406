export * from "./heap.ts";
export * from "./linear.ts";
