import { power } from "@foldfarm/core";

/** How to read one NumPy scalar type. */
export interface Scalar {
  readonly bytes: number;
  readonly isText: boolean;
  read(view: DataView, at: number): number | bigint | string;
}

type Read = (view: DataView, at: number, isLittleEndian: boolean) => number | bigint;

function halfToDouble(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 0x1f;
  const fraction = (bits & 0x3ff) / 0x400;
  if (exponent === 0x1f) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? (1 + fraction) * power(2, exponent - 15) : fraction * 2 ** -14);
}

const NUMBERS = new Map<string, Read>([
  ["b1", (view, at) => view.getUint8(at)],
  ["i1", (view, at) => view.getInt8(at)],
  ["u1", (view, at) => view.getUint8(at)],
  ["i2", (view, at, little) => view.getInt16(at, little)],
  ["u2", (view, at, little) => view.getUint16(at, little)],
  ["i4", (view, at, little) => view.getInt32(at, little)],
  ["u4", (view, at, little) => view.getUint32(at, little)],
  ["i8", (view, at, little) => view.getBigInt64(at, little)],
  ["u8", (view, at, little) => view.getBigUint64(at, little)],
  ["f2", (view, at, little) => halfToDouble(view.getUint16(at, little))],
  ["f4", (view, at, little) => view.getFloat32(at, little)],
  ["f8", (view, at, little) => view.getFloat64(at, little)],
]);

/** Text of a fixed length, padded with zeros. */
function text(length: number, bytesEach: number, isLittleEndian: boolean): Scalar {
  return {
    bytes: length * bytesEach,
    isText: true,
    read(view, at) {
      const units = Array.from({ length }, (_, index) =>
        bytesEach === 4 ? view.getUint32(at + 4 * index, isLittleEndian) : view.getUint8(at + index),
      ).filter((unit) => unit > 0 && unit <= 0x10ffff);
      return bytesEach === 4
        ? units.map((unit) => String.fromCodePoint(unit)).join("")
        : Buffer.from(units).toString();
    },
  };
}

/** `descriptor` is NumPy's, such as `<f8`. Undefined for objects, complex numbers and dates. */
export function scalarOf(descriptor: string): Scalar | undefined {
  const [, order, kind, size] = /^([<>|=])([a-zA-Z])([1-9]\d*)$/.exec(descriptor) ?? [];
  const isLittleEndian = order !== ">";
  if (kind === "U" || kind === "S") return text(Number(size), kind === "U" ? 4 : 1, isLittleEndian);
  const read = NUMBERS.get(kind + size);
  return read && { bytes: Number(size), isText: false, read: (view, at) => read(view, at, isLittleEndian) };
}
