import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { dirname, relative, sep } from "node:path";

/** A hash of a plug-in's source files and the packages that they use. The folder's own place is not in it. */
type Digest = (entry: string, files: Iterable<string>, packages: Iterable<string>) => string;

/** Files whose meaning does not depend on their line ends, unlike that of an imported text file. */
const CODE_FILE = /\.([cm]?[jt]sx?|json|py)$/i;

function digestWith(spell: (path: string) => string, read: (file: string) => Buffer): Digest {
  return (entry, files, packages) => {
    const sources = [...files]
      .map(spell)
      .sort()
      .map((file) => [spell(relative(dirname(entry), file)), read(file).toString("base64")]);
    return createHash("sha256")
      .update(JSON.stringify([sources, [...new Set(packages)].sort()]))
      .digest("hex")
      .slice(0, 16);
  };
}

function readWithLineFeeds(file: string): Buffer {
  const bytes = readFileSync(file);
  // Latin-1 turns each byte into one character and back, so nothing else changes, whatever the file's encoding.
  return CODE_FILE.test(file)
    ? Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1")
    : bytes;
}

/** The same on every system, although Windows has backslashes in paths and git writes CRLF line ends there. */
export const digestSources = digestWith((path) => path.replaceAll(sep, "/"), readWithLineFeeds);

/** The digest that models saved by foldfarm 0.1.0 name. It took paths and line ends as it found them. */
export const digestVerbatim = digestWith(
  (path) => path,
  (file) => readFileSync(file),
);
