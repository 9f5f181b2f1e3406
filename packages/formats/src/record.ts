import { hashBytes } from "./hash.ts";

const CHECKSUM_LENGTH = 64;

/** A small stored value: one line of JSON, after a line that holds its SHA-256. */
export function encodeRecord(value: object): Uint8Array {
  const json = JSON.stringify(value);
  return Buffer.from(`${hashBytes(json)}\n${json}`);
}

/** Undefined if the bytes are damaged. */
export function decodeRecord<Value>(bytes: Buffer): Value | undefined {
  const json = bytes.subarray(CHECKSUM_LENGTH + 1);
  const isIntact = bytes.toString("latin1", 0, CHECKSUM_LENGTH) === hashBytes(json);
  return isIntact ? (JSON.parse(json.toString()) as Value) : undefined;
}
