import { existsSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError, messageOf } from "@foldfarm/core";
import { build, type Plugin } from "esbuild";
import { digestSources } from "./digest.ts";

/** A TypeScript or JavaScript plug-in of any kind, compiled but not yet run. */
export interface Script {
  readonly version: string;
  readonly exports: readonly string[];
  /** Imports the module. Its top-level code runs only once for each version, unless it fails. */
  run(): Promise<Record<string, unknown>>;
}

/** How often each version has failed to import. Node remembers a failed import, so each new try needs a new URL. */
const failures = new Map<string, number>();

/** `name@version` of the npm package that a file is in. */
function packageOf(file: string): string | undefined {
  const folder = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0];
  if (folder === undefined || !existsSync(join(folder, "package.json"))) return undefined;
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Record<string, string>;
  return `${manifest.name}@${manifest.version}`;
}

/**
 * An esbuild plugin that keeps npm packages out of the bundle, because they may contain native code. It adds
 * each one's name and version to `packages`.
 */
function leavePackages(packages: Set<string>): Plugin {
  return {
    name: "leave-packages",
    setup(builder) {
      builder.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === "resolving" || isBuiltin(path)) return undefined;
        const found = await builder.resolve(path, { kind, resolveDir, pluginData: "resolving" });
        const name = packageOf(found.path);
        if (name === undefined) return undefined;
        packages.add(name);
        return {
          path: kind === "require-call" ? found.path : pathToFileURL(found.path).href,
          external: true,
        };
      });
    },
  };
}

/** Bundles the file with what it imports locally, so that the code that runs is the code that was hashed. */
export async function compileScript(file: string, digest = digestSources): Promise<Script> {
  const packages = new Set<string>();
  const url = pathToFileURL(file).href;
  const { outputFiles, metafile } = await build({
    entryPoints: [file],
    absWorkingDir: dirname(file),
    bundle: true,
    write: false,
    metafile: true,
    format: "esm",
    platform: "node",
    target: `node${process.versions.node}`,
    logLevel: "silent",
    define: { "import.meta.url": JSON.stringify(url) },
    banner: {
      js: `const require = process.getBuiltinModule("module").createRequire(${JSON.stringify(url)});`,
    },
    plugins: [leavePackages(packages)],
  }).catch((error: unknown) => {
    throw new InputError(`${file} does not compile. ${messageOf(error)}`);
  });
  const sources = Object.keys(metafile.inputs).map((input) => resolve(dirname(file), input));
  // Without a source URL, every line of a stack trace would contain the module's whole data URL.
  const code = Buffer.from(`${outputFiles[0].text}\n//# sourceURL=${url}`).toString("base64");
  const version = digest(file, sources, packages);
  return {
    version,
    exports: Object.values(metafile.outputs)[0].exports,
    run: () =>
      import(/* @vite-ignore */ `data:text/javascript;base64,${code}#${failures.get(version) ?? 0}`).catch(
        (error: unknown) => {
          failures.set(version, (failures.get(version) ?? 0) + 1);
          throw error;
        },
      ),
  };
}
