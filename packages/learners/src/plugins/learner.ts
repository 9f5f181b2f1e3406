import { InputError } from "@foldfarm/core";
import type { Learner } from "../learner.ts";
import { pluginFile } from "./folders.ts";
import { compileScript, type Script } from "./script.ts";
import type { PluginParams } from "./spec.ts";

async function compileLearner(file: string): Promise<Script> {
  const script = await compileScript(file);
  const missing = ["fit", "load"].find((name) => !script.exports.includes(name));
  if (missing) throw new InputError(`${file} is not a learner: it does not export "${missing}".`);
  return script;
}

export async function learnerPluginVersion(name: string): Promise<string> {
  return (await compileLearner(pluginFile(name))).version;
}

export async function loadLearnerPlugin(name: string): Promise<Learner<PluginParams>> {
  return (await (await compileLearner(pluginFile(name))).run()) as unknown as Learner<PluginParams>;
}
