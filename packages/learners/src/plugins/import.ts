import { InputError, messageOf } from "@foldfarm/core";
import { pluginFile } from "./folders.ts";

export interface ImportedPlugin {
  readonly module: Record<string, unknown>;
  /** A digest of its sources: the version that `probeEngines` gives for `plugin:<name>`. */
  readonly version: string;
}

/** Imports the current source of a TypeScript or JavaScript plug-in. */
export async function importPlugin(name: string): Promise<ImportedPlugin> {
  const file = pluginFile(name);
  if (file.endsWith(".py")) {
    throw new InputError(`${file} is Python, which can only be a learner. Write this plug-in in TypeScript.`);
  }
  const script = await (await import("./script.ts")).compileScript(file);
  const module = await script.run().catch((error: unknown) => {
    throw new InputError(`${file} failed as it was imported. ${messageOf(error)}`);
  });
  return { module, version: script.version };
}
