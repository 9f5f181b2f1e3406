import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, relative } from "node:path";

/** Names a plug-in's sources and the packages that they use, wherever its folder is. */
export function digestSources(entry: string, files: Iterable<string>, packages: Iterable<string>): string {
  const sources = [...files]
    .sort()
    .map((file) => [relative(dirname(entry), file), readFileSync(file, "base64")]);
  return createHash("sha256")
    .update(JSON.stringify([sources, [...new Set(packages)].sort()]))
    .digest("hex")
    .slice(0, 16);
}
