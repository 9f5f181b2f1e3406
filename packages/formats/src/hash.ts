import { createHash } from "node:crypto";
import { configure } from "safe-stable-stringify";

/** SHA-256, in lower-case hexadecimal. */
export type Hash = string;
export const HASH_PATTERN = /^[0-9a-f]{64}$/;

export function hashBytes(bytes: Uint8Array | string): Hash {
  return createHash("sha256").update(bytes).digest("hex");
}

export async function hashStream(chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Promise<Hash> {
  const hash = createHash("sha256");
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest("hex");
}

// Strict mode throws on NaN and Infinity. Otherwise both would be written as null, and so have the same hash.
const canonicalJson = configure({ strict: true });

/** Hashes a JSON value. The order of its keys does not affect the hash. */
export function hashJson(value: object): Hash {
  return hashBytes(canonicalJson(value));
}
