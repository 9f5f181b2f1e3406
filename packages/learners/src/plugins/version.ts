import { InputError } from "@foldfarm/core";
import { pythonPluginVersion } from "../python/plugin.ts";
import { digestVerbatim } from "./digest.ts";
import { pluginFile } from "./folders.ts";
import { importPlugin } from "./import.ts";
import { LEARNER_EXPORTS } from "./learner.ts";
import { compileScript } from "./script.ts";

function isMetric(value: unknown): boolean {
  const { higherIsBetter, score } = Object(value) as Record<string, unknown>;
  return typeof higherIsBetter === "boolean" && typeof score === "function";
}

/**
 * A plug-in's version. Throws if the plug-in is neither a learner nor a metric. It does not run a learner's
 * code.
 */
export async function pluginVersion(name: string): Promise<string> {
  const file = pluginFile(name);
  if (file.endsWith(".py")) return pythonPluginVersion(file);
  const { exports, version } = await compileScript(file);
  if (LEARNER_EXPORTS.every((wanted) => exports.includes(wanted))) return version;
  if (exports.includes("default") && isMetric((await importPlugin(name)).module.default)) return version;
  throw new InputError(
    `${file} is neither a learner, which exports "fit" and "load", ` +
      'nor a metric, whose default export has "higherIsBetter" and "score".',
  );
}

/** The version that foldfarm 0.1.0 would give a plug-in. */
export async function verbatimVersion(name: string): Promise<string> {
  const file = pluginFile(name);
  if (file.endsWith(".py")) return pythonPluginVersion(file, digestVerbatim);
  return (await compileScript(file, digestVerbatim)).version;
}
