import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { inEnvironment, namesIn, pythonPath } from "../engines/environment.ts";
import { guardEngine } from "../engines/guard.ts";
import { sidecarLearner } from "../engines/sidecar/client.ts";
import { pythonLaunch } from "../engines/sidecar/launch.ts";
import { installedVersion } from "../engines/status.ts";
import type { Learner } from "../learner.ts";
import { digestSources } from "../plugins/digest.ts";
import { expectVersion } from "../plugins/expect-version.ts";
import type { PluginParams } from "../plugins/params.ts";

/** The packages that bridge.py itself imports. */
const ALWAYS_IMPORTED = ["numpy", "pandas", "scikit_learn"];

/**
 * The top-level modules that a file imports. They are read from its text, which is far quicker than starting
 * Python.
 */
function importedNames(file: string): string[] {
  const source = readFileSync(file, "utf8").replaceAll(/\\\r?\n/g, " ");
  return [...source.matchAll(/(?:^|[;:])[ \t]*(?:from[ \t]+(\w+)|import[ \t]+([^#;\n]+))/gm)].flatMap(
    ([, from, list]) => (from ? [from] : list.split(",").map((item) => item.trim().split(/\W/)[0])),
  );
}

function localFiles(folder: string, name: string): string[] {
  const path = join(folder, name);
  if (existsSync(`${path}.py`)) return [`${path}.py`];
  if (name === "" || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".py"))
    .map((file) => join(path, file));
}

/** A hash of the plug-in, the local modules that it imports, and the versions of the packages that they import. */
export function pythonPluginVersion(entry: string, digest = digestSources): string {
  const python = installedVersion("python", pythonPath()).split(".").slice(0, 2).join(".");
  const [files, names] = [new Set([entry]), new Set(ALWAYS_IMPORTED)];
  for (const file of files) {
    for (const name of importedNames(file)) {
      names.add(name.toLowerCase());
      for (const local of localFiles(dirname(entry), name)) files.add(local);
    }
  }
  const packages = namesIn(inEnvironment("lib", `python${python}`, "site-packages")).filter(
    (name) => name.endsWith(".dist-info") && names.has(name.split("-")[0].toLowerCase()),
  );
  return digest(entry, files, [python, ...packages]);
}

export function loadPythonPlugin(name: string, file: string, expected?: string): Learner<PluginParams> {
  const version = pythonPluginVersion(file);
  expectVersion(name, version, expected);
  const learner = sidecarLearner<PluginParams>(pythonLaunch(`the plug-in "${name}"`, file, version));
  if (expected === undefined) return guardEngine(learner);
  // Python reads the files itself, and may import one at any moment. So they are checked again after each call.
  const checked = async <Value>(call: Value | Promise<Value>): Promise<Value> => {
    const value = await call;
    expectVersion(name, pythonPluginVersion(file), expected);
    return value;
  };
  return guardEngine({
    fit: (request) => checked(learner.fit(request)),
    async load(bytes) {
      const model = await learner.load(bytes);
      return { ...model, predict: (rows) => checked(model.predict(rows)) };
    },
  });
}
