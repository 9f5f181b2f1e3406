import { readdir } from "node:fs/promises";
import asc from "assemblyscript/asc";

/**
 * Compiles each `assembly/<name>/index.ts` to `dist/<name>.wasm`. Arguments limit it to the named modules.
 */
const entries = await readdir("assembly", { withFileTypes: true });
const modules = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);

for (const name of process.argv.length > 2 ? process.argv.slice(2) : modules) {
  const { error } = await asc.main(
    [
      `assembly/${name}/index.ts`,
      ...["--outFile", `dist/${name}.wasm`],
      // Relaxed SIMD stays off: its results differ between CPUs.
      ...["--enable", "simd"],
      ...["--runtime", "stub", "--use", "abort=", "--importMemory", "--noExportMemory"],
      ...["-O3", "--noAssert"],
    ],
    { stdout: process.stdout, stderr: process.stderr },
  );
  if (error) throw error;
}
