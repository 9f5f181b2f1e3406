/** This script bundles the library's types into one file. It is slow, so it runs only when packing. */
import { execSync } from "node:child_process";
import { rm } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { createRequire } from "node:module";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";

const root = resolve("../..");
const emitted = join(root, ".tools/declarations");
const declarationOf = (source: string): string =>
  join(emitted, relative(root, source)).replace(/\.ts$/, ".d.ts");

// Declarations are emitted first. Given sources, the Rollup plug-in would start a compiler for each package
// and run out of memory.
const flags = "--noEmit false --incremental false --tsBuildInfoFile null --noCheck --emitDeclarationOnly";
execSync(`npx tsc ${flags} --rootDir . --outDir ${relative(root, emitted)}`, { cwd: root, stdio: "inherit" });

function resolveId(id: string, importer?: string): string | null {
  if (importer === undefined) return null;
  if (id.startsWith(".")) return join(dirname(importer), id).replace(/\.ts$/, ".d.ts");
  return id.startsWith("@foldfarm/")
    ? declarationOf(createRequire(join(root, relative(emitted, importer))).resolve(id))
    : null;
}

const bundle = await rollup({
  input: declarationOf(resolve("src/index.ts")),
  external: (id) => !/^(\.|\/|@foldfarm\/|[A-Z]:)/.test(id),
  treeshake: { moduleSideEffects: false },
  plugins: [{ name: "workspace", resolveId }, dts()],
});
await bundle.write({ file: "dist/index.d.ts", format: "es" });
await rm(emitted, { recursive: true });
