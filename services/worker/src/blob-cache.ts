import { mkdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { renamePatiently } from "@foldfarm/core/rename";
import type { Hash } from "@foldfarm/formats";
import type { Store } from "@foldfarm/store";
import { nanoid } from "nanoid";

interface Entry {
  readonly path: Promise<string>;
  bytes: number;
  users: number;
}

/** One job's use of the cache. The files that the job was given are not evicted until it calls `release`. */
export interface Lease {
  fetch(hash: Hash): Promise<string>;
  /** Moves a file that the job made into the cache. */
  adopt(hash: Hash, path: string): Promise<string>;
  release(): Promise<void>;
}

/**
 * Local copies of blobs, so that each is fetched only once. When the cache is over its limit, it deletes the
 * least recently used files that no job is using.
 */
export class BlobCache {
  /** The least recently used comes first. */
  private readonly entries = new Map<Hash, Entry>();
  private bytes = 0;

  constructor(
    private readonly store: Pick<Store, "getFile">,
    private readonly folder: string,
    private readonly limitBytes: number,
  ) {}

  lease(): Lease {
    const held: Entry[] = [];
    const hold = (hash: Hash, fill: (path: string) => Promise<void>): Promise<string> => {
      const entry = this.entries.get(hash) ?? this.admit(hash, fill);
      this.entries.delete(hash);
      this.entries.set(hash, entry);
      entry.users++;
      held.push(entry);
      return entry.path;
    };
    return {
      fetch: (hash) => hold(hash, (path) => this.store.getFile(hash, path)),
      adopt: (hash, from) =>
        hold(hash, (path) => renamePatiently(from, path)).finally(() => rm(from, { force: true })),
      release: async () => {
        for (const entry of held.splice(0)) entry.users--;
        await this.evict();
      },
    };
  }

  private admit(hash: Hash, fill: (path: string) => Promise<void>): Entry {
    // Each copy gets a new name. Otherwise, deleting an evicted copy could delete a newer copy of the same
    // blob.
    const path = join(this.folder, nanoid());
    const load = async (): Promise<string> => {
      try {
        await mkdir(this.folder, { recursive: true });
        await fill(path);
        entry.bytes = (await stat(path)).size;
        this.bytes += entry.bytes;
        return path;
      } catch (error) {
        this.entries.delete(hash);
        await rm(path, { force: true });
        throw error;
      }
    };
    const entry: Entry = { path: load(), bytes: 0, users: 0 };
    return entry;
  }

  private async evict(): Promise<void> {
    for (const [hash, entry] of this.entries) {
      if (this.bytes <= this.limitBytes) return;
      if (entry.users > 0 || entry.bytes === 0) continue;
      this.entries.delete(hash);
      this.bytes -= entry.bytes;
      await rm(await entry.path, { force: true });
    }
  }
}
