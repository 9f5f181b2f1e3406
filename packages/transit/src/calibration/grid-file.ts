import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { InputError, messageOf } from "@foldfarm/core";
import { unreadable, type DataFile } from "@foldfarm/data";
import { parquetMetadataAsync, parquetSchema, type FileMetaData } from "hyparquet";
import { DEFAULT_PARSERS } from "hyparquet/src/convert.js";
import { compressors } from "hyparquet-compressors";
import { readColumnChunk } from "./column-chunk.ts";

/** A Parquet file with thousands of columns of one type, which is read one column at a time. */
export interface GridFile {
  readonly rows: number;
  readonly columns: number;
  /** A column's cells, in an array that the next call overwrites. Booleans become 0 and 1, and nulls NaN. */
  read(column: number): Float64Array;
}

function readBytes(descriptor: number, start: number, length: number): ArrayBuffer {
  const bytes = new Uint8Array(length);
  if (readSync(descriptor, bytes, 0, length, start) < length) throw new Error("it ends too soon");
  return bytes.buffer;
}

// This reads column chunks directly. The library's own readers search all columns for each one that they
// read, which takes time quadratic in a frame's pixels.
function gridOf(descriptor: number, metadata: FileMetaData): GridFile {
  const root = parquetSchema(metadata);
  const cells = new Float64Array(Number(metadata.num_rows));
  return {
    rows: cells.length,
    columns: root.children.length,
    read(column) {
      const field = root.children[column];
      let filled = 0;
      for (const group of metadata.row_groups) {
        const chunk = group.columns[column].meta_data!;
        const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
        const bytes = readBytes(descriptor, start, Number(chunk.total_compressed_size));
        const decoder = {
          pathInSchema: chunk.path_in_schema,
          type: chunk.type,
          codec: chunk.codec,
          element: field.element,
          schemaPath: [root, field],
          parsers: DEFAULT_PARSERS,
          compressors,
        };
        readColumnChunk(bytes, decoder, cells.subarray(filled, (filled += Number(group.num_rows))));
      }
      if (filled !== cells.length) throw new Error(`column ${column} has ${filled} of ${cells.length} cells`);
      return cells;
    },
  };
}

/** Opens the file and runs `work` on it. A missing or damaged file gives an InputError that names it. */
export async function withGridFile<Result>(
  file: DataFile,
  work: (grid: GridFile) => Result,
): Promise<Result> {
  let descriptor: number | undefined;
  try {
    const opened = (descriptor = openSync(file.path, "r"));
    const byteLength = fstatSync(opened).size;
    const slice = (start: number, end = byteLength): ArrayBuffer => readBytes(opened, start, end - start);
    return work(gridOf(opened, await parquetMetadataAsync({ byteLength, slice })));
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "EISDIR")
      throw unreadable(file, "there is no such file. Copy it again.");
    // Any other system error is rethrown as it is. The file is not to blame, and a retry may succeed.
    if (error instanceof InputError || syscall) throw error;
    throw unreadable(file, `it is damaged, or not Parquet (${messageOf(error)}). Copy it again.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
