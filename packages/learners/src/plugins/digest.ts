import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, relative } from "node:path";

/**
 * A hash of a plug-in's source files and the packages that they use. It does not depend on where the folder
 * is.
 */
export function digestSources(entry: string, files: Iterable<string>, packages: Iterable<string>): string {
  const sources = [...files]
    .sort()
    .map((file) => [relative(dirname(entry), file), readFileSync(file, "base64")]);
  return createHash("sha256")
    .update(JSON.stringify([sources, [...new Set(packages)].sort()]))
    .digest("hex")
    .slice(0, 16);
}
