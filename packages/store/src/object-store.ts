import type { Readable } from "node:stream";

export interface StoredObject {
  readonly key: string;
  readonly bytes: number;
  readonly modifiedAt: number;
}

/** Keys are paths with `/` between their parts. A reader sees all of an object's bytes or none. */
export interface ObjectStore {
  /** The folder or address, for use in messages. It contains no credentials. */
  readonly location: string;
  /** The time to leave between planned writes to one key, because the server may refuse faster ones. */
  readonly writeGapMs: number;
  /** Undefined if there is no such object. */
  read(key: string): Promise<Readable | undefined>;
  /** Like `read`, but returns all of the bytes together. That is several times faster for a small object. */
  readWhole(key: string): Promise<Buffer | undefined>;
  /** An object's length in bytes. Undefined if there is no such object. */
  size(key: string): Promise<number | undefined>;
  /** Replaces any object that already has this key. */
  write(key: string, body: Uint8Array | Readable): Promise<void>;
  /**
   * Writes only if no object has this key, and returns whether it wrote. If writers race, exactly one wins.
   */
  create(key: string, bytes: Uint8Array): Promise<boolean>;
  /** Every object under `prefix`, in no particular order. The prefix ends in `/`. */
  list(prefix: string): AsyncIterable<StoredObject>;
  /** The names of the folders directly under `prefix`. A folder that was recently emptied may be included. */
  folders(prefix: string): Promise<string[]>;
  /** Does nothing if there is no such object. */
  remove(key: string): Promise<void>;
  close(): void;
}
