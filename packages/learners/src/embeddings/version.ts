import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { embeddingsFolder, installedFolder, modelFiles } from "./folder.ts";
import { libraryManifest, libraryVersion } from "./library.ts";

/** Workers probe their engines again and again, and a model's files take a while to hash. */
const digests = new Map<string, string>();

function digestOf(paths: readonly string[]): string {
  const stamp = JSON.stringify(paths.map((path) => [path, statSync(path).mtimeMs, statSync(path).size]));
  if (!digests.has(stamp)) {
    const hash = createHash("sha256");
    for (const path of paths) hash.update(readFileSync(path));
    digests.set(stamp, hash.digest("hex").slice(0, 16));
  }
  return digests.get(stamp)!;
}

/** The library's version and a hash of the model's files. Throws the reason if the model cannot run here. */
export function embeddingVersion(model: string): string {
  const folder = installedFolder(model);
  if (!existsSync(libraryManifest()))
    throw new Error(`${embeddingsFolder()} has no @huggingface/transformers.`);
  return `${libraryVersion()}+${digestOf(modelFiles(folder).files.map((file) => join(folder, file)))}`;
}

/** Whether two versions have the same model files. Another release of the library gives nearly the same vectors. */
export function isSameModel(version: string, other: string): boolean {
  return version.split("+").at(-1) === other.split("+").at(-1);
}
