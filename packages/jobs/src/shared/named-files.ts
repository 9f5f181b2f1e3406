import { constants, copyFile, mkdir, mkdtemp, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileName } from "@foldfarm/core";
import { formatOf } from "@foldfarm/data";
import type { Hash } from "@foldfarm/formats";
import type { Blobs } from "../job-kind.ts";

/** A user's file. Its name says which format it has, and is what messages call it. */
export interface NamedBlob {
  readonly name: string;
  readonly blob: Hash;
}

/** Copies blobs to files with real names, for code that is written for a user's own files and folders. */
export class NamedFiles {
  private tables = 0;

  private constructor(
    private readonly folder: string,
    private readonly blobs: Blobs,
  ) {}

  /** The files exist until `use` ends. */
  static async during<Value>(blobs: Blobs, use: (files: NamedFiles) => Promise<Value>): Promise<Value> {
    const folder = await mkdtemp(join(blobs.scratch, "files-"));
    try {
      return await use(new NamedFiles(folder, blobs));
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  /** The name comes from a request, so only its last part is used, and that must end as a table's name does. */
  table({ name, blob }: NamedBlob): Promise<string> {
    formatOf(fileName(name));
    return this.copy(blob, join(`table-${++this.tables}`, fileName(name)));
  }

  /** Makes a run's folder that holds just a saved model. */
  async model(files: Readonly<Record<string, Hash>>): Promise<string> {
    for (const [path, blob] of Object.entries(files)) await this.copy(blob, path);
    return this.folder;
  }

  private async copy(blob: Hash, to: string): Promise<string> {
    const path = join(this.folder, to);
    await mkdir(dirname(path), { recursive: true });
    await copyFile(await this.blobs.path(blob), path, constants.COPYFILE_FICLONE);
    return path;
  }
}
