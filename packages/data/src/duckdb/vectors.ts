import type { DataChunk, Vector } from "@duckdb/node-bindings";
import type { DuckDb } from "./database.ts";
import { PairIndex } from "../pair-index.ts";

/** A string's entry is its length, then up to 12 bytes in place, or else a prefix and a pointer. */
const STRING_ENTRY_BYTES = 16;
const LONGEST_INLINE_STRING = 12;

function rowsThatAreNull(duckdb: DuckDb, vector: Vector, rows: number): Uint8Array | undefined {
  const validity = duckdb.vector_get_validity(vector, Math.ceil(rows / 64) * 8) as Uint8Array | null;
  if (!validity) return undefined;
  const isNull = new Uint8Array(rows);
  for (let row = 0; row < rows; row++) isNull[row] = ~(validity[row >> 3] >> (row & 7)) & 1;
  return isNull;
}

/** One DOUBLE column of the chunks. NULL becomes NaN. */
export function readNumbers(
  duckdb: DuckDb,
  chunks: DataChunk[],
  column: number,
  total: number,
): Float64Array {
  const values = new Float64Array(total);
  const bytes = new Uint8Array(values.buffer);
  let start = 0;
  for (const chunk of chunks) {
    const rows = duckdb.data_chunk_get_size(chunk);
    const vector = duckdb.data_chunk_get_vector(chunk, column);
    bytes.set(duckdb.vector_get_data(vector, rows * 8), start * 8);
    const isNull = rowsThatAreNull(duckdb, vector, rows);
    if (isNull) for (let row = 0; row < rows; row++) if (isNull[row]) values[start + row] = NaN;
    start += rows;
  }
  return values;
}

function decode(duckdb: DuckDb, entries: Buffer, row: number): string {
  const at = row * STRING_ENTRY_BYTES;
  const length = entries.readUInt32LE(at);
  if (length <= LONGEST_INLINE_STRING) return entries.toString("utf8", at + 4, at + 4 + length);
  const pointerAt = entries.byteOffset + at + 8;
  return (
    duckdb.get_data_from_pointer(entries.buffer as ArrayBuffer, pointerAt, length) as Buffer
  ).toString();
}

/** A VARCHAR column that is followed by a column of its hashes. NULL becomes -1. */
export function readTexts(
  duckdb: DuckDb,
  chunks: DataChunk[],
  column: number,
  total: number,
): { codes: Int32Array; levels: string[] } {
  const codes = new Int32Array(total);
  const levels: string[] = [];
  const index = new PairIndex();
  let start = 0;
  for (const chunk of chunks) {
    const rows = duckdb.data_chunk_get_size(chunk);
    const vector = duckdb.data_chunk_get_vector(chunk, column);
    const entries = duckdb.vector_get_data(vector, rows * STRING_ENTRY_BYTES) as Buffer;
    const hashBytes = duckdb.vector_get_data(duckdb.data_chunk_get_vector(chunk, column + 1), rows * 8);
    const hashes = new Int32Array(hashBytes.buffer, hashBytes.byteOffset, 2 * rows);
    const isNull = rowsThatAreNull(duckdb, vector, rows);
    for (let row = 0; row < rows; row++) {
      const code = isNull?.[row] ? -1 : index.add(hashes[2 * row], hashes[2 * row + 1]);
      if (code === levels.length) levels.push(decode(duckdb, entries, row));
      codes[start + row] = code;
    }
    start += rows;
  }
  return { codes, levels };
}
