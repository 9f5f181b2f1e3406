import { existsSync } from "node:fs";
import { enginesFolder, packageVersion } from "./environment.ts";

export type EngineStatus =
  | { readonly name: string; readonly available: true; readonly version: string }
  | { readonly name: string; readonly available: false; readonly reason: string; readonly remedy: string };

/** The engines' environment, or a part of it, is missing. */
export class NotInstalledError extends Error {}

/** The version of a conda package. Throws with the reason if the package, or its `file`, is missing. */
export function installedVersion(condaPackage: string, file: string): string {
  const folder = enginesFolder();
  if (!existsSync(folder)) throw new NotInstalledError(`There is no engines environment in ${folder}.`);
  const version = packageVersion(condaPackage);
  if (version === undefined)
    throw new NotInstalledError(`The environment in ${folder} has no ${condaPackage}.`);
  if (!existsSync(file)) throw new NotInstalledError(`${file} is missing.`);
  return version;
}
