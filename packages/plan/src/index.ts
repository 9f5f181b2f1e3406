export * from "./check.ts";
export type * from "./farm.ts";
export { mapPaths, pathsOf } from "./files.ts";
export { statedMembers } from "./members.ts";
export * from "./plan-run.ts";
