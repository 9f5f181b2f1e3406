import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import {
  type Contract,
  DamagedBlobError,
  decodeRecord,
  encodeRecord,
  type Hash,
  hashStream,
  keys,
  type Shard,
} from "@foldfarm/formats";
import type { ObjectStore } from "./object-store.ts";

const FILE_CHUNK_BYTES = 1 << 20;

async function* verified(chunks: AsyncIterable<Uint8Array>, expected: Hash): AsyncIterable<Uint8Array> {
  const hash = createHash("sha256");
  for await (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
  if (hash.digest("hex") !== expected) throw new DamagedBlobError(expected);
}

async function* chunksOf(path: string): AsyncIterable<Uint8Array> {
  yield* createReadStream(path, { highWaterMark: FILE_CHUNK_BYTES });
}

/**
 * Holds blobs under the hash of their content, and shards under the hash of their job. Every read is checked
 * against a checksum.
 */
export class Store {
  constructor(
    readonly objects: ObjectStore,
    /** Does not depend on where the store is mounted, so services use it to check that they share a store. */
    readonly id: string,
  ) {}

  /**
   * Stores a file as a blob. It writes even if the blob exists, which repairs a damaged copy and restarts the
   * grace period of garbage collection.
   */
  async putFile(path: string, known?: Hash): Promise<Hash> {
    const hash = known ?? (await hashStream(chunksOf(path)));
    await this.objects.write(keys.blob(hash), Readable.from(verified(chunksOf(path), hash)));
    return hash;
  }

  /** If the bytes do not match the hash, the stream fails at its end with a `DamagedBlobError`. */
  async openBlob(hash: Hash): Promise<Readable> {
    const stream = await this.objects.read(keys.blob(hash));
    if (!stream) throw new DamagedBlobError(hash);
    return Readable.from(verified(stream, hash), { objectMode: false });
  }

  async getFile(hash: Hash, path: string): Promise<void> {
    await writeFile(path, await this.openBlob(hash));
  }

  async isIntact(hash: Hash): Promise<boolean> {
    try {
      await finished((await this.openBlob(hash)).resume());
      return true;
    } catch (error) {
      if (error instanceof DamagedBlobError) return false;
      throw error;
    }
  }

  readBytes(key: string): Promise<Buffer | undefined> {
    return this.objects.readWhole(key);
  }

  /** A damaged shard counts as absent. */
  async readShard<Own extends Contract = Contract>(key: Hash): Promise<Shard<Own> | undefined> {
    const bytes = await this.readBytes(keys.shard(key));
    return bytes && decodeRecord<Shard<Own>>(bytes);
  }

  /**
   * Stores a job's shard unless an intact one is already there. Returns whichever shard the store now holds.
   */
  async writeShard(key: Hash, shard: Shard): Promise<Shard> {
    const record = encodeRecord(shard);
    if (await this.objects.create(keys.shard(key), record)) return shard;
    const first = await this.readShard(key);
    if (!first) await this.objects.write(keys.shard(key), record);
    return first ?? shard;
  }
}
