import { existsSync } from "node:fs";
import { chmod, cp, readdir, rm, writeFile } from "node:fs/promises";
import { experimentSchema } from "@foldfarm/core";
import { build } from "esbuild";
import { z } from "zod";
import root from "../../package.json" with { type: "json" };

// An argument may name another output folder, to build without disturbing a copy in use. That folder must
// also be called "dist".
const [outdir = "dist"] = process.argv.slice(2);

await rm(outdir, { recursive: true, force: true });
await build({
  entryPoints: {
    cli: "src/cli.ts",
    index: "src/index.ts",
    "python-host": "src/python/host.ts",
    "job-process": "../../services/worker/src/job-process.ts",
    "job-thread": "../../services/worker/src/job-thread.ts",
  },
  outdir,
  bundle: true,
  // Each dynamic import stays a file of its own, so a command loads only what it uses.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // The published package's dependencies are those that cannot be bundled, because they have native code or
  // data files. zod is listed only for the library's types, so it is bundled anyway.
  external: Object.keys(root.dependencies).filter((name) => name !== "zod"),
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  logLevel: "warning",
});
await chmod(`${outdir}/cli.js`, 0o755);
const schema = z.toJSONSchema(experimentSchema, { io: "input", target: "draft-7" });
await writeFile(`${outdir}/experiment.schema.json`, JSON.stringify(schema, undefined, 2));

// Packages look for their run-time files in "../dist", which from inside the bundle is this folder.
const others = (await readdir("..")).filter((name) => name !== "foldfarm").map((name) => `../${name}`);
for (const folder of [...others, "../../services/dashboard"]) {
  if (existsSync(`${folder}/dist`)) await cp(`${folder}/dist`, outdir, { recursive: true });
}
