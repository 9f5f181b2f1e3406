import { InputError, messageOf } from "@foldfarm/core";
import { expectVersion } from "./expect-version.ts";
import { pluginFile } from "./folders.ts";

export interface ImportedPlugin {
  readonly module: Record<string, unknown>;
  /** A digest of its sources: the version that `probeEngines` gives for `plugin:<name>`. */
  readonly version: string;
}

/** Imports the current source of a TypeScript or JavaScript plug-in. Throws if that is not the `expected` version. */
export async function importPlugin(name: string, expected?: string): Promise<ImportedPlugin> {
  const file = pluginFile(name);
  if (file.endsWith(".py")) {
    throw new InputError(`${file} is Python, which can only be a learner. Write this plug-in in TypeScript.`);
  }
  const script = await (await import("./script.ts")).compileScript(file);
  expectVersion(name, script.version, expected);
  const module = await script.run().catch((error: unknown) => {
    // The cause may be a passing one, such as a file that is not there yet, so this is no InputError.
    throw new Error(`${file} failed as it was imported. ${messageOf(error)}`);
  });
  return { module, version: script.version };
}
