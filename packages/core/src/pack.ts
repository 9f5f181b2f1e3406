import { Encoder } from "cbor-x";

const cbor = new Encoder({ useRecords: false, mapsAsObjects: true, tagUint8Array: true });

/** Standard CBOR with typed arrays (RFC 8746). Equal values, built in one key order, give equal bytes. */
export function pack(value: unknown): Uint8Array {
  // The encoder hands out a view of a buffer that it keeps, which must not be transferred or kept alive.
  return new Uint8Array(cbor.encode(value));
}

/** Typed arrays in the result may be views of `bytes`. */
export function unpack<Value>(bytes: Uint8Array): Value {
  return cbor.decode(bytes) as Value;
}
