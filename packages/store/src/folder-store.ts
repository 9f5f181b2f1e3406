import { readFile as readFileThen } from "node:fs";
import { link, mkdir, open, readdir, rm, rmdir, stat, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import type { Readable } from "node:stream";
import { promisify } from "node:util";
import { renamePatiently } from "@foldfarm/core/rename";
import { nanoid } from "nanoid";
import type { ObjectStore, StoredObject } from "./object-store.ts";

/**
 * Each object is written here first, then moved to its key. If the writer is killed, garbage collection
 * removes the file.
 */
export const PARTIAL_WRITES = "partial/";
const READ_CHUNK_BYTES = 1 << 17;

// The promise form of readFile creates a FileHandle, which is most of the cost of reading a small file.
const readFile = promisify(readFileThen);

/** A `catch` handler that turns the error with this code into `value`, and rethrows any other. */
function recover<Value>(code: string, value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code !== code) throw error;
    return value;
  };
}

/**
 * Gives a new file a second name, and throws only if that did not happen. An NFS client repeats a request
 * whose reply was lost, and the repeat fails because the first try made the link. The file's count of names
 * shows what really happened.
 */
async function linkOnce(file: string, name: string): Promise<void> {
  try {
    await link(file, name);
  } catch (error) {
    if ((await stat(file)).nlink < 2) throw error;
  }
}

export class FolderStore implements ObjectStore {
  readonly location: string;
  readonly writeGapMs = 0;

  constructor(folder: string) {
    this.location = resolve(folder);
  }

  async read(key: string): Promise<Readable | undefined> {
    const file = await open(join(this.location, key)).catch(recover("ENOENT", undefined));
    return file?.createReadStream({ highWaterMark: READ_CHUNK_BYTES });
  }

  readWhole(key: string): Promise<Buffer | undefined> {
    return readFile(join(this.location, key)).catch(recover("ENOENT", undefined));
  }

  async size(key: string): Promise<number | undefined> {
    return (await stat(join(this.location, key)).catch(recover("ENOENT", undefined)))?.size;
  }

  write(key: string, body: Uint8Array | Readable): Promise<void> {
    return this.publish(key, body, renamePatiently);
  }

  create(key: string, bytes: Uint8Array): Promise<boolean> {
    // Only a hard link is atomic and also fails if the name is taken. That holds on NFS too.
    return this.publish(key, bytes, linkOnce).then(() => true, recover("EEXIST", false));
  }

  async *list(prefix: string): AsyncIterable<StoredObject> {
    for (const entry of await this.entries(prefix)) {
      const key = prefix + entry.name;
      if (entry.isDirectory()) {
        yield* this.list(`${key}/`);
        continue;
      }
      const file = await stat(join(this.location, key)).catch(recover("ENOENT", undefined));
      if (file) yield { key, bytes: file.size, modifiedAt: file.mtimeMs };
    }
  }

  async folders(prefix: string): Promise<string[]> {
    return (await this.entries(prefix)).filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  }

  async remove(key: string): Promise<void> {
    await rm(join(this.location, key), { force: true });
    // Empty folders are removed only under "runs/". Another writer may be about to use any other folder.
    for (let folder = dirname(key); folder.startsWith("runs/"); folder = dirname(folder)) {
      await rmdir(join(this.location, folder)).catch(() => undefined);
    }
  }

  close(): void {}

  private entries(prefix: string) {
    return readdir(join(this.location, prefix), { withFileTypes: true }).catch(recover("ENOENT", []));
  }

  private async publish(key: string, body: Uint8Array | Readable, giveName: typeof linkOnce): Promise<void> {
    const partial = join(this.location, PARTIAL_WRITES, nanoid());
    const path = join(this.location, key);
    await Promise.all([partial, path].map((file) => mkdir(dirname(file), { recursive: true })));
    try {
      await writeFile(partial, body, { flush: true });
      await giveName(partial, path);
    } finally {
      await rm(partial, { force: true });
    }
  }
}
