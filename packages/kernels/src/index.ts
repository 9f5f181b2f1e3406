export * from "./heap.ts";
export * from "./convolution.ts";
export * from "./dense.ts";
export * from "./trees.ts";
export * from "./sparse.ts";
export * from "./gp.ts";
