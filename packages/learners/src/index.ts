export * from "./engines/index.ts";
export { goalOf } from "./goal.ts";
export * from "./learner.ts";
export { pluginNameOf } from "./plugins/folders.ts";
export { importPlugin, type ImportedPlugin } from "./plugins/import.ts";
export { hadVersion } from "./plugins/saved-version.ts";
export { pluginSpec } from "./plugins/spec.ts";
export type * from "./portfolio.ts";
export * from "./registry.ts";
