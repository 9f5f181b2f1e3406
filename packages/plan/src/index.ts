export * from "./check.ts";
export type * from "./farm.ts";
export { mapPaths, pathsOf, testFiles } from "./files.ts";
export { Names } from "./members.ts";
export * from "./plan-run.ts";
export { UnknownLearnerError } from "./plugins.ts";
export { namesMember } from "./screening.ts";
