import { fileURLToPath } from "node:url";

// When run from source, this file is two folders below the package. When bundled, it is in `dist` itself.
const DIST = import.meta.url.endsWith(".ts") ? "../../dist/" : "../dist/";

/** The path of a file that this package's build script made. */
export function builtFile(name: string): string {
  return fileURLToPath(new URL(DIST + name, import.meta.url));
}
