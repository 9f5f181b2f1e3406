import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";

export const INSTALL_COMMAND = "foldfarm engines install";

/** The conda environment that holds the engines. */
export function enginesFolder(): string {
  return resolve(process.env.FOLDFARM_ENGINES || join(envPaths("foldfarm", { suffix: "" }).data, "engines"));
}

export function inEnvironment(...parts: string[]): string {
  return join(enginesFolder(), ...parts);
}

/** The sorted names in a folder, or an empty list if the folder does not exist. */
export function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).sort() : [];
}

/**
 * A conda package's version. It is read from the name of conda's record, `<name>-<version>-<build>.json`, so
 * the package is not loaded.
 */
export function packageVersion(name: string): string | undefined {
  return namesIn(inEnvironment("conda-meta"))
    .map((file) => /^(.+)-([^-]+)-[^-]+\.json$/.exec(file))
    .find((record) => record?.[1] === name)?.[2];
}

const isMac = process.platform === "darwin";
const LIBRARY_FILES = {
  xgboost: isMac ? "libxgboost.dylib" : "libxgboost.so",
  lightgbm: isMac ? "lib_lightgbm.dylib" : "lib_lightgbm.so",
  openblas: isMac ? "libopenblas.0.dylib" : "libopenblas.so.0",
};
export type LibraryName = keyof typeof LIBRARY_FILES;

export function libraryPath(name: LibraryName): string {
  return inEnvironment("lib", LIBRARY_FILES[name]);
}

export function pythonPath(): string {
  return inEnvironment("bin", "python");
}
