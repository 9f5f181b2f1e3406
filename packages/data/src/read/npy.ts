import { readFile } from "node:fs/promises";
import { messageOf } from "@foldfarm/core";
import { unreadable, type DataFile } from "../file.ts";
import { checkSize } from "../limits.ts";
import type { DecimalMark } from "../typing/numbers.ts";
import { cleanNames } from "./header.ts";
import { batchesOf, textColumn } from "./memory.ts";
import { scalarOf, type Scalar } from "./npy-types.ts";
import type { TableSource } from "./source.ts";

interface Field {
  readonly name: string;
  readonly scalar: Scalar;
  /** The first row's value is at `offset`, and each later one `stride` bytes on. */
  readonly offset: number;
  readonly stride: number;
}

function readHeader(file: DataFile, bytes: Buffer): { header: string; start: number } {
  if (bytes.length < 12 || bytes.toString("latin1", 0, 6) !== "\x93NUMPY") {
    throw unreadable(file, "it is not a NumPy array. Save it with numpy.save.");
  }
  const version = bytes[6];
  const [from, length] = version === 1 ? [10, bytes.readUInt16LE(8)] : [12, bytes.readUInt32LE(8)];
  return {
    header: bytes.toString(version < 3 ? "latin1" : "utf8", from, from + length),
    start: from + length,
  };
}

function requireScalar(file: DataFile, descriptor: string): Scalar {
  const scalar = scalarOf(descriptor);
  if (scalar) return scalar;
  throw unreadable(
    file,
    `it holds values of type ${descriptor}. Convert them to numbers or fixed-width text.`,
  );
}

function namedFields(file: DataFile, list: string): Field[] {
  const pattern = /\((?:'([^']*)'|"([^"]*)"), '([^']*)'\)(?:, )?/g;
  if (list.replace(pattern, "") !== "") throw unreadable(file, "it has nested fields. Flatten them.");
  const fields: Omit<Field, "stride">[] = [];
  let offset = 0;
  for (const [, name, quotedName, descriptor] of list.matchAll(pattern)) {
    // Aligned arrays list their padding as fields without names.
    const scalar = name === "" && descriptor.startsWith("|V") ? undefined : requireScalar(file, descriptor);
    if (scalar) fields.push({ name: name ?? quotedName, scalar, offset });
    offset += scalar?.bytes ?? Number(descriptor.slice(2));
  }
  return fields.map((field) => ({ ...field, stride: offset }));
}

/** A bare array's columns are named "0", "1"… */
function fieldsOf(file: DataFile, header: string): { rows: number; fields: Field[] } {
  const shape = (/'shape': \(([\d, L]*)\)/.exec(header)?.[1].match(/\d+/g) ?? []).map(Number);
  const list = /'descr': \[(.*)\]/.exec(header)?.[1];
  if (shape.length === 0 || shape.length > (list ? 1 : 2)) {
    throw unreadable(file, `its shape is (${shape.join(", ")}), which is not a table's. Reshape it.`);
  }
  const [rows, width = 1] = shape;
  if (list) return { rows, fields: namedFields(file, list) };
  checkSize(JSON.stringify(file.name), rows, width);
  const scalar = requireScalar(file, /'descr': '([^']*)'/.exec(header)?.[1] ?? "unknown");
  const [columnStep, rowStep] = header.includes("'fortran_order': True") ? [rows, 1] : [1, width];
  const fields = Array.from({ length: width }, (_, column) => ({
    name: String(column),
    scalar,
    offset: column * columnStep * scalar.bytes,
    stride: rowStep * scalar.bytes,
  }));
  return { rows, fields };
}

/** Read here because npm's readers take neither named fields nor big-endian values. */
export async function openNpy(file: DataFile, mark: DecimalMark = "."): Promise<TableSource> {
  const bytes = await readFile(file.path).catch((error: unknown) => {
    throw unreadable(file, `${messageOf(error)}. Save it as Parquet.`);
  });
  const { header, start } = readHeader(file, bytes);
  const { rows, fields } = fieldsOf(file, header);
  if (
    fields.some(
      ({ offset, stride, scalar }) => start + offset + (rows - 1) * stride + scalar.bytes > bytes.length,
    )
  ) {
    throw unreadable(file, `it ends before its ${rows} rows do. Save it again.`);
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const names = cleanNames(
    file,
    fields.map(({ name }) => name),
  );
  return {
    names,
    rowsAtLeast: rows,
    notes: [],
    read: (columns, batchRows) =>
      batchesOf(rows, columns, batchRows, ({ name, asText }, first, count) => {
        const { scalar, offset, stride } = fields[names.indexOf(name)];
        const valueAt = (row: number): unknown => scalar.read(view, start + offset + (first + row) * stride);
        if (scalar.isText) return textColumn(name, count, (row) => String(valueAt(row)));
        const spell = (value: unknown) => (Number.isNaN(value) ? "" : String(value).replace(".", mark));
        if (asText) return textColumn(name, count, (row) => spell(valueAt(row)));
        return {
          kind: "numeric",
          name,
          values: new Float64Array(count).map((_, row) => Number(valueAt(row))),
        };
      }),
  };
}
