import type { Readable } from "node:stream";

export interface StoredObject {
  readonly key: string;
  readonly bytes: number;
  readonly modifiedAt: number;
}

/** Keys are paths with `/` between their parts. A reader sees all of an object's bytes or none. */
export interface ObjectStore {
  /** For messages; it holds no secret. */
  readonly location: string;
  /** Undefined if there is no such object. */
  read(key: string): Promise<Readable | undefined>;
  /** The same at once, which for a small object is several times quicker. */
  readWhole(key: string): Promise<Buffer | undefined>;
  /** Replaces what is there. */
  write(key: string, body: Uint8Array | Readable): Promise<void>;
  /** Writes only if the key is free, and says whether it was. Of racing writers, exactly one wins. */
  create(key: string, bytes: Uint8Array): Promise<boolean>;
  /** Every object below a prefix that ends in `/`, in no order. */
  list(prefix: string): AsyncIterable<StoredObject>;
  /** The names one level below a prefix that have objects below them, or lately had. */
  folders(prefix: string): Promise<string[]>;
  /** Removing what is not there is harmless. */
  remove(key: string): Promise<void>;
  close(): void;
}
