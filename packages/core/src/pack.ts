import { Encoder } from "cbor-x";

const cbor = new Encoder({ useRecords: false, mapsAsObjects: true, tagUint8Array: true });

/**
 * Encodes a value as standard CBOR with typed arrays (RFC 8746). Equal values give equal bytes if their keys
 * are in the same order.
 */
export function pack(value: unknown): Uint8Array {
  // The encoder returns a view of its own reusable buffer. Copy it, so that the buffer is not transferred or
  // kept alive by the caller.
  return new Uint8Array(cbor.encode(value));
}

/** Typed arrays in the result may be views of `bytes`. */
export function unpack<Value>(bytes: Uint8Array): Value {
  return cbor.decode(bytes) as Value;
}
