export * from "./find-source.ts";
export * from "./read-folder.ts";
export type { SourceName } from "./registry.ts";
