export { changesBetween, submittedSettings } from "./changes.ts";
export * from "./check.ts";
export * from "./comparison.ts";
export type * from "./farm.ts";
export { inputFilesOf, mapPaths, pathsOf, testFiles } from "./files.ts";
export { Names } from "./members.ts";
export * from "./plan-run.ts";
export { pluginsOf, UnknownLearnerError } from "./plugins.ts";
export { namesMember } from "./screening.ts";
