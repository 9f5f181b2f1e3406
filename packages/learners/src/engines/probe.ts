import { messageOf, suggest } from "@foldfarm/core";
import { embeddingEngine, embeddingModelOf, installedModels } from "../embeddings/folder.ts";
import { embeddingVersion } from "../embeddings/version.ts";
import { ESTIMATOR, ESTIMATOR_REMEDY, findCaller } from "../estimator/caller.ts";
import { pluginNameOf, pluginEngine, pluginNames } from "../plugins/folders.ts";
import { INSTALL_COMMAND, libraryPath, pythonPath } from "./environment.ts";
import { installedVersion, NotInstalledError, type EngineStatus } from "./status.ts";
import { TFJS_VERSION, tfjsNodeVersion } from "./tfjs-node.ts";

/**
 * Each probe returns its engine's version, or throws the reason why it cannot run. No probe loads its engine.
 */
const probes = new Map<string, () => string>([
  ["xgboost", () => installedVersion("libxgboost", libraryPath("xgboost"))],
  ["lightgbm", () => installedVersion("liblightgbm", libraryPath("lightgbm"))],
  ["catboost", () => installedVersion("catboost", pythonPath())],
  ["openblas", () => installedVersion("libopenblas", libraryPath("openblas"))],
  ["tfjs-node", tfjsNodeVersion],
  ["tfjs-wasm", () => TFJS_VERSION],
]);

const INSTALL_REMEDY = `Run \`${INSTALL_COMMAND}\`.`;

/** A sentence that tells the user how to install an engine, on this machine or on another. */
export function remedyFor(engine: string): string {
  if (engine === ESTIMATOR) return ESTIMATOR_REMEDY;
  const model = embeddingModelOf(engine);
  if (model !== undefined)
    return `Run \`${INSTALL_COMMAND} --embeddings ${model}\`, or give that flag the model's folder.`;
  const plugin = pluginNameOf(engine);
  return plugin === undefined
    ? INSTALL_REMEDY
    : `Put a working ${plugin}.ts or ${plugin}.py in the folder that FOLDFARM_PLUGINS names (by default ./plugins).`;
}

async function versionOf(engine: string): Promise<string> {
  if (engine === ESTIMATOR) return findCaller().version;
  const plugin = pluginNameOf(engine);
  if (plugin !== undefined) return (await import("../plugins/version.ts")).pluginVersion(plugin);
  const model = embeddingModelOf(engine);
  if (model !== undefined) return embeddingVersion(model);
  const probe = probes.get(engine);
  if (!probe) throw new Error(`There is no such engine. ${suggest(engine, [...probes.keys()])}`);
  return probe();
}

async function probeEngine(name: string): Promise<EngineStatus> {
  try {
    return { name, available: true, version: await versionOf(name) };
  } catch (error) {
    // A Python plug-in can be in its place and still lack the environment that runs it.
    const remedy = error instanceof NotInstalledError ? INSTALL_REMEDY : remedyFor(name);
    return { name, available: false, reason: messageOf(error), remedy };
  }
}

/**
 * The current status on this machine of the named engines or, by default, of every engine and installed
 * plug-in.
 */
export async function probeEngines(names?: readonly string[]): Promise<EngineStatus[]> {
  return Promise.all(
    (
      names ?? [
        ...probes.keys(),
        ...(process.env.FOLDFARM_CALLER ? [ESTIMATOR] : []),
        ...installedModels().map(embeddingEngine),
        ...pluginNames().map(pluginEngine),
      ]
    ).map(probeEngine),
  );
}
