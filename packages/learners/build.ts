import { copyFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";

/**
 * Bundles the programs that sidecars (the child processes that hold engines) run. TensorFlow.js is bundled
 * into them, because its packages would add 80 MB to an install.
 */
await build({
  entryPoints: {
    "xgboost-host": "src/xgboost/host.ts",
    "lightgbm-host": "src/lightgbm/host.ts",
    "tfjs-node-host": "src/tfjs/node-host.ts",
    "tfjs-wasm-host": "src/tfjs/wasm-host.ts",
    "sequence-node-host": "src/sequence/node-host.ts",
    "sequence-wasm-host": "src/sequence/wasm-host.ts",
  },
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
  "src/python/bridge.py",
  "src/python/estimators.py",
  "src/catboost/catboost_learner.py",
  "node_modules/@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm",
]) {
  await copyFile(file, `dist/${basename(file)}`);
}
