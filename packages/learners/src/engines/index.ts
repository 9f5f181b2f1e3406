export { installEngines } from "./install.ts";
export { probeEngines, remedyFor } from "./probe.ts";
export type { EngineStatus } from "./status.ts";
