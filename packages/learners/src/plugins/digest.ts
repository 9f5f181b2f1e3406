import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, relative, sep } from "node:path";

const withSlashes = (path: string): string => path.replaceAll(sep, "/");

/**
 * A hash of a plug-in's source files and the packages that they use. Paths are sorted and hashed with
 * forward slashes, so that Windows gives the same hash as Linux. The folder's own place is not in the hash.
 */
export function digestSources(entry: string, files: Iterable<string>, packages: Iterable<string>): string {
  const sources = [...files]
    .map(withSlashes)
    .sort()
    .map((file) => [withSlashes(relative(dirname(entry), file)), readFileSync(file, "base64")]);
  return createHash("sha256")
    .update(JSON.stringify([sources, [...new Set(packages)].sort()]))
    .digest("hex")
    .slice(0, 16);
}
