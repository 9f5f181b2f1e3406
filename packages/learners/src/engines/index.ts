export { installEngines } from "./install.ts";
export { loadLibrary } from "./library.ts";
export { probeEngines, remedyFor } from "./probe.ts";
export type { EngineStatus } from "./status.ts";
