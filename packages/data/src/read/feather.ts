import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { InputError, messageOf, power } from "@foldfarm/core";
import {
  CompressionType,
  setCompressionCodec,
  tableFromIPC,
  Type,
  type DataType,
  type Table,
} from "@uwdata/flechette";
import { decompress as decompressZstd } from "fzstd";
import lz4 from "lz4js";
import { unreadable, type DataFile } from "../file.ts";
import { formatCount, LIMITS } from "../limits.ts";
import { clockText } from "../typing/durations.ts";
import type { DecimalMark } from "../typing/numbers.ts";
import { cleanNames } from "./header.ts";
import { batchesOf, textColumn } from "./memory.ts";
import type { RawColumn, TableSource } from "./source.ts";
import { binaryNotes } from "./stored-types.ts";
import { timestampWriter } from "./zones.ts";

/** Parquet gives durations as counts of their own unit too, so a table reads alike in both formats. */
const NUMERIC: number[] = [Type.Int, Type.Float, Type.Decimal, Type.Bool, Type.Duration];
const TEXT: number[] = [Type.Utf8, Type.LargeUtf8, Type.Utf8View];
const BINARY: number[] = [Type.Binary, Type.LargeBinary, Type.BinaryView, Type.FixedSizeBinary];

const valueType = (type: DataType): DataType => (type.typeId === Type.Dictionary ? type.dictionary : type);

function decode(file: DataFile, bytes: Uint8Array): Table {
  let unpacked = 0;
  const codec = (decompress: (packed: Uint8Array, into: Uint8Array) => unknown) => ({
    decode(packed: Uint8Array, size: number): Uint8Array {
      if ((unpacked += size) > LIMITS.featherMegabytes * 1e6) throw tooLarge(file);
      const into = new Uint8Array(size);
      decompress(packed, into);
      return into;
    },
    encode: (plain: Uint8Array) => plain,
  });
  setCompressionCodec(CompressionType.LZ4_FRAME, codec(lz4.decompressFrame));
  setCompressionCodec(CompressionType.ZSTD, codec(decompressZstd));
  try {
    return tableFromIPC(bytes, { useBigInt: true });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw unreadable(file, `it is damaged, or not Feather version 2 (${messageOf(error)}). Save it again.`);
  }
}

function tooLarge(file: DataFile): InputError {
  const limit = formatCount(LIMITS.featherMegabytes);
  return unreadable(file, `the limit for a Feather file is ${limit} MB, unpacked. Save it as Parquet.`);
}

/** The time zones that an Arrow schema gives its columns, by name. */
export function zonesIn(schema: Uint8Array): Map<string, string | undefined> {
  const { fields } = tableFromIPC(new Uint8Array(schema)).schema;
  return new Map(fields.map(({ name, type }) => [name, ("timezone" in type && type.timezone) || undefined]));
}

/** Spells a value that is not null as Parquet's reader would. */
function writerFor(type: DataType, mark: DecimalMark): (value: unknown) => string {
  if (type.typeId === Type.Date) return (value) => (new Date(value as number).toJSON() ?? "").slice(0, 10);
  if (type.typeId === Type.Timestamp)
    return timestampWriter(type.timezone ?? undefined) as (value: unknown) => string;
  // The units are seconds, milliseconds, microseconds and nanoseconds, numbered from 0.
  if (type.typeId === Type.Time) return (value) => clockText(Number(value) * power(1000, 1 - type.unit));
  if (NUMERIC.includes(type.typeId))
    return (value) => (Number.isNaN(value) ? "" : String(value).replace(".", mark));
  if (TEXT.includes(type.typeId)) return String;
  if (BINARY.includes(type.typeId)) return (value) => Buffer.from(value as Uint8Array).toString();
  return (value) =>
    JSON.stringify(value, (_, part: unknown) =>
      ArrayBuffer.isView(part) ? [...(part as Int32Array)] : typeof part === "bigint" ? Number(part) : part,
    );
}

/** Feather is Arrow's file format. The whole file is held in memory. */
export async function openFeather(
  file: DataFile,
  size: number,
  mark: DecimalMark = ".",
): Promise<TableSource> {
  if (size > LIMITS.featherMegabytes * 1e6) throw tooLarge(file);
  const bytes = await readFile(file.path);
  const table = decode(file, new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length));
  if (table.numCols === 0) throw unreadable(file, "it is empty, or not Feather version 2. Save it again.");
  const names = cleanNames(file, table.names);
  const types = table.schema.fields.map(({ type }) => valueType(type));
  const valuesAt = (position: number): ArrayLike<unknown> => table.getChildAt(position).toArray();
  const binary = names.filter(
    (_, at) =>
      BINARY.includes(types[at].typeId) &&
      Array.from(valuesAt(at)).some((value) => value && !isUtf8(value as Uint8Array)),
  );
  return {
    names: names.filter((name) => !binary.includes(name)),
    storedAsText: new Set(names.filter((_, at) => TEXT.includes(types[at].typeId))),
    rowsAtLeast: table.numRows,
    notes: binaryNotes(file, binary),
    read: (requests, batchRows) =>
      batchesOf(table.numRows, requests, batchRows, ({ name, asText }, start, rows): RawColumn => {
        const position = names.indexOf(name);
        const column = table.getChildAt(position);
        const valueAt = (row: number): unknown => column.at(start + row);
        if (!asText && NUMERIC.includes(types[position].typeId))
          return {
            kind: "numeric",
            name,
            values: new Float64Array(rows).map((_, row) => Number(valueAt(row) ?? NaN)),
          };
        const write = writerFor(types[position], mark);
        return textColumn(name, rows, (row) => {
          const value = valueAt(row);
          return value === null || value === undefined ? "" : write(value);
        });
      }),
  };
}
