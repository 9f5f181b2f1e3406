import { copyFile, readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { build } from "esbuild";

const sources = (await readdir("src", { recursive: true })).map((file) => join("src", file));

/**
 * Bundles the programs that sidecars (the child processes that hold engines) run. TensorFlow.js is bundled
 * into them, because its packages would add 80 MB to an install.
 */
await build({
  // "xgboost/host.ts" becomes "xgboost-host", and "tfjs/wasm-host.ts" becomes "tfjs-wasm-host".
  entryPoints: sources
    .filter((file) => file.endsWith("host.ts"))
    .map((file) => ({ in: file, out: `${basename(dirname(file))}-${basename(file, ".ts")}` })),
  outdir: "dist",
  outExtension: { ".js": ".mjs" },
  bundle: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  external: ["koffi", "cbor-extract"],
  banner: {
    js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url), __dirname = import.meta.dirname;',
  },
});

for (const file of [
  "../../infra/engines.yaml",
  ...sources.filter((source) => source.endsWith(".py")),
  "node_modules/@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm",
]) {
  await copyFile(file, `dist/${basename(file)}`);
}
