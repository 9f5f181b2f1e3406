import { createHash } from "node:crypto";
import { configure } from "safe-stable-stringify";

/** SHA-256, in lower-case hexadecimal. */
export type Hash = string;
export const HASH_PATTERN = /^[0-9a-f]{64}$/;

export function hashBytes(bytes: Uint8Array | string): Hash {
  return createHash("sha256").update(bytes).digest("hex");
}

export async function hashStream(chunks: AsyncIterable<Uint8Array>): Promise<Hash> {
  const hash = createHash("sha256");
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest("hex");
}

// Strict, because NaN and Infinity would both be written as null and so share a hash.
const canonicalJson = configure({ strict: true });

/** The same for equal values, whatever the order of their keys. */
export function hashJson(value: object): Hash {
  return hashBytes(canonicalJson(value));
}
