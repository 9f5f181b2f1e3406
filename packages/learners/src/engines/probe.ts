import { messageOf, suggest } from "@foldfarm/core";
import { pluginNameOf, pluginEngine, pluginNames } from "../plugins/folders.ts";
import { INSTALL_COMMAND, libraryPath, pythonPath } from "./environment.ts";
import { installedVersion, type EngineStatus } from "./status.ts";
import { TFJS_VERSION, tfjsNodeVersion } from "./tfjs-node.ts";

/** Each gives its engine's version, or throws the reason why it cannot run. None loads the engine. */
const probes = new Map<string, () => string>([
  ["xgboost", () => installedVersion("libxgboost", libraryPath("xgboost"))],
  ["lightgbm", () => installedVersion("liblightgbm", libraryPath("lightgbm"))],
  ["catboost", () => installedVersion("catboost", pythonPath())],
  ["openblas", () => installedVersion("libopenblas", libraryPath("openblas"))],
  ["tfjs-node", tfjsNodeVersion],
  ["tfjs-wasm", () => TFJS_VERSION],
]);

/** A sentence that says how to get an engine onto a machine, this one or another. */
export function remedyFor(engine: string): string {
  const plugin = pluginNameOf(engine);
  return plugin === undefined
    ? `Run \`${INSTALL_COMMAND}\`.`
    : `Put a working ${plugin}.ts or ${plugin}.py in the folder that FOLDFARM_PLUGINS names (by default ./plugins).`;
}

async function versionOf(engine: string): Promise<string> {
  const plugin = pluginNameOf(engine);
  if (plugin !== undefined) return (await import("../plugins/version.ts")).pluginVersion(plugin);
  const probe = probes.get(engine);
  if (!probe) throw new Error(`There is no such engine. ${suggest(engine, [...probes.keys()])}`);
  return probe();
}

async function probeEngine(name: string): Promise<EngineStatus> {
  try {
    return { name, available: true, version: await versionOf(name) };
  } catch (error) {
    return { name, available: false, reason: messageOf(error), remedy: remedyFor(name) };
  }
}

/** What this machine can run just now: the named engines, or every engine and installed plug-in. */
export async function probeEngines(names?: readonly string[]): Promise<EngineStatus[]> {
  return Promise.all((names ?? [...probes.keys(), ...pluginNames().map(pluginEngine)]).map(probeEngine));
}
