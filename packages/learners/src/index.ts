export * from "./learner.ts";
export * from "./registry.ts";
