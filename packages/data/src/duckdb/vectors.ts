import type { DataChunk, Vector } from "@duckdb/node-bindings";
import type { Column } from "@foldfarm/core";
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

/** Fills one column from a result's chunks, which it is given in order. `start` counts the rows before a chunk. */
export interface ColumnReader {
  readonly column: Column<Float64Array>;
  read(chunk: DataChunk, start: number, rows: number): void;
}

/** For a DOUBLE column. NULL becomes NaN. */
export function numberReader(duckdb: DuckDb, name: string, position: number, total: number): ColumnReader {
  const values = new Float64Array(total);
  const bytes = new Uint8Array(values.buffer);
  return {
    column: { kind: "numeric", name, values },
    read(chunk, start, rows) {
      const vector = duckdb.data_chunk_get_vector(chunk, position);
      bytes.set(duckdb.vector_get_data(vector, rows * 8), start * 8);
      const isNull = rowsThatAreNull(duckdb, vector, rows);
      if (isNull) for (let row = 0; row < rows; row++) if (isNull[row]) values[start + row] = NaN;
    },
  };
}

/** Reads a vector's strings. Short ASCII ones, such as ids, are cut from one string for all the entries. */
function decoderFor(duckdb: DuckDb, entries: Buffer): (row: number) => string {
  const words = new Int32Array(entries.buffer, entries.byteOffset, entries.length / 4);
  let all: string | undefined;
  return (row) => {
    const at = row * STRING_ENTRY_BYTES;
    const length = words[4 * row];
    if (length > LONGEST_INLINE_STRING) {
      const pointerAt = entries.byteOffset + at + 8;
      return (
        duckdb.get_data_from_pointer(entries.buffer as ArrayBuffer, pointerAt, length) as Buffer
      ).toString();
    }
    const isAscii = ((words[4 * row + 1] | words[4 * row + 2] | words[4 * row + 3]) & 0x8080_8080) === 0;
    return isAscii
      ? (all ??= entries.toString("latin1")).slice(at + 4, at + 4 + length)
      : entries.toString("utf8", at + 4, at + 4 + length);
  };
}

/** For a VARCHAR column that is followed by a column of its fingerprints. NULL becomes -1. */
export function textReader(duckdb: DuckDb, name: string, position: number, total: number): ColumnReader {
  const codes = new Int32Array(total);
  const levels: string[] = [];
  const index = new PairIndex();
  return {
    column: { kind: "category", name, codes, levels },
    read(chunk, start, rows) {
      const vector = duckdb.data_chunk_get_vector(chunk, position);
      const decode = decoderFor(duckdb, duckdb.vector_get_data(vector, rows * STRING_ENTRY_BYTES) as Buffer);
      const hashBytes = duckdb.vector_get_data(duckdb.data_chunk_get_vector(chunk, position + 1), rows * 8);
      const hashes = new Int32Array(hashBytes.buffer, hashBytes.byteOffset, 2 * rows);
      const isNull = rowsThatAreNull(duckdb, vector, rows);
      for (let row = 0; row < rows; row++) {
        const code = isNull?.[row] ? -1 : index.add(hashes[2 * row], hashes[2 * row + 1]);
        if (code === levels.length) levels.push(decode(row));
        codes[start + row] = code;
      }
      // A column that starts with no repeats is likely an id, and growing in steps would hash it several times.
      if (start === 0 && index.size === rows) index.reserve(total);
    },
  };
}
