import { pack } from "@foldfarm/core";

/** From this length, CBOR writes a byte string's length as `LONG_BYTES` followed by four bytes. */
const LEAST_LONG_BYTES = 2 ** 16;
const LONG_BYTES = 0x5a;
/** Stands in for a long array's bytes. It is random, so that no other part of a value can hold it. */
const STAND_IN = crypto.getRandomValues(new Uint8Array(16));

/** A copy of `value` with a stand-in for each long typed array. Those arrays are added to `taken`, in order. */
function withStandIns(value: unknown, taken: ArrayBufferView[]): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Float32Array || value instanceof Float64Array || value instanceof Int32Array) {
    if (value.byteLength < LEAST_LONG_BYTES) return value;
    taken.push(value);
    return new (value.constructor as new (bytes: ArrayBuffer) => unknown)(STAND_IN.buffer);
  }
  if (Array.isArray(value))
    return typeof value[0] === "object" ? value.map((item) => withStandIns(item, taken)) : value;
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withStandIns(item, taken)]));
}

/** The bytes of `pack(value)`, in pieces. Long typed arrays are not copied, which saves twice a table's memory. */
export function packInPieces(value: unknown): Uint8Array[] {
  const taken: ArrayBufferView[] = [];
  let rest = Buffer.from(pack(withStandIns(value, taken)).buffer);
  const pieces = taken.flatMap(({ buffer, byteOffset, byteLength }) => {
    const at = rest.indexOf(STAND_IN);
    // The byte before the stand-in is its length.
    const before = rest.subarray(0, at - 1);
    rest = rest.subarray(at + STAND_IN.length);
    const head = Buffer.alloc(5, LONG_BYTES);
    head.writeUInt32BE(byteLength, 1);
    return [before, head, new Uint8Array(buffer, byteOffset, byteLength)];
  });
  return [...pieces, rest];
}
