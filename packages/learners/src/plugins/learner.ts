import { InputError, suggest } from "@foldfarm/core";
import type { Learner } from "../learner.ts";
import { loadPythonPlugin } from "../python/plugin.ts";
import { checkResults } from "./checks.ts";
import { pluginFile } from "./folders.ts";
import { importPlugin } from "./import.ts";
import type { PluginParams } from "./params.ts";

interface LearnerModule extends Learner<PluginParams> {
  /** The parameters that an experiment may set. */
  readonly defaults?: PluginParams;
}

export const LEARNER_EXPORTS = ["fit", "load"];

const kindOf = (value: unknown): string =>
  Array.isArray(value) ? "list" : value === null ? "null" : typeof value;

function withDefaults(name: string, given: PluginParams, defaults: PluginParams = {}): PluginParams {
  const known = Object.keys(defaults);
  for (const [key, value] of Object.entries(given)) {
    if (!known.includes(key)) {
      const remedy = known.length > 0 ? suggest(key, known) : "It takes none.";
      throw new InputError(`The plug-in "${name}" has no parameter ${JSON.stringify(key)}. ${remedy}`);
    }
    if (defaults[key] !== null && kindOf(value) !== kindOf(defaults[key])) {
      throw new InputError(
        `"${key}" of the plug-in "${name}" cannot be ${JSON.stringify(value)}. Give a ${kindOf(defaults[key])}.`,
      );
    }
  }
  return { ...defaults, ...given };
}

async function loadScriptPlugin(
  name: string,
  file: string,
  version?: string,
): Promise<Learner<PluginParams>> {
  const { module: exported } = await importPlugin(name, version);
  const missing = LEARNER_EXPORTS.find((wanted) => typeof exported[wanted] !== "function");
  if (missing) throw new InputError(`${file} is not a learner: it does not export a function "${missing}".`);
  const module = exported as unknown as LearnerModule;
  return {
    fit: (request) => module.fit({ ...request, params: withDefaults(name, request.params, module.defaults) }),
    load: (model) => module.load(model),
  };
}

/** Loads a learner plug-in from its current source. Throws if a `version` is given and the source has another. */
export async function loadLearnerPlugin(name: string, version?: string): Promise<Learner<PluginParams>> {
  const file = pluginFile(name);
  return checkResults(
    name,
    file.endsWith(".py")
      ? loadPythonPlugin(name, file, version)
      : await loadScriptPlugin(name, file, version),
  );
}
