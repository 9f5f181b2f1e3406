export * from "./heap.ts";
