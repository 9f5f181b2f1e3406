import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { InputError, unpack } from "@foldfarm/core";
import {
  artifactPaths,
  type Hash,
  HASH_PATTERN,
  hashBytes,
  type Manifest,
  parseManifest,
} from "@foldfarm/formats";

const COPY_AGAIN = "Copy the whole of the run's folder again.";

/** A saved artifact on disk. Everything read from it is checked. */
export class ArtifactFolder {
  private constructor(
    private readonly folder: string,
    readonly manifest: Manifest,
  ) {}

  /** Finds the artifact's folder, given either that folder or the run's. */
  static find(path: string): string | undefined {
    const manifest = posix.basename(artifactPaths.manifest);
    return [join(path, artifactPaths.folder), path].find((folder) => existsSync(join(folder, manifest)));
  }

  static async open(path: string): Promise<ArtifactFolder> {
    const folder = ArtifactFolder.find(path);
    if (folder === undefined) {
      throw new InputError(
        `${JSON.stringify(path)} has no ${artifactPaths.manifest}. Name a finished run's --out folder.`,
      );
    }
    const text = await readFile(join(folder, posix.basename(artifactPaths.manifest)), "utf8");
    return new ArtifactFolder(folder, parseManifest(text, folder));
  }

  /** The path on disk of one of `artifactPaths`. */
  path(file: string): string {
    return join(this.folder, posix.relative(artifactPaths.folder, file));
  }

  async read<Value>(hash: Hash): Promise<Value> {
    const path = this.path(artifactPaths.blob(hash));
    const bytes = HASH_PATTERN.test(hash) && existsSync(path) ? await readFile(path) : undefined;
    if (bytes && hashBytes(bytes) === hash) return unpack(bytes);
    throw new InputError(`${JSON.stringify(path)} is missing or damaged. ${COPY_AGAIN}`);
  }
}
