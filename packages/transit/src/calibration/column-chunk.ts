import { parquetHeader, readPage } from "hyparquet/src/column.js";
import { decompressPage } from "hyparquet/src/datapage.js";
import { readVarInt } from "hyparquet/src/thrift.js";
import type { ColumnDecoder, DataReader, PageHeader } from "hyparquet/src/types.js";

/** An index of up to this many bits fits in one 32-bit read, wherever in a byte it starts. */
const WIDEST_INDEX = 25;

function copyCells(values: ArrayLike<unknown>, cells: Float64Array): void {
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    cells[row] = typeof value === "number" ? value : Number(value ?? NaN);
  }
}

/** Decodes a page's dictionary indices into values. The indices come in runs, each repeated or bit-packed. */
function lookUp(reader: DataReader, width: number, dictionary: Float64Array, cells: Float64Array): void {
  const { view } = reader;
  const mask = (1 << width) - 1;
  const rows = cells.length | 0;
  for (let row = 0; row < rows;) {
    const header = readVarInt(reader);
    const isPacked = (header & 1) === 1;
    const count = (header >>> 1) * (isPacked ? 8 : 1);
    const end = Math.min(rows, row + count) | 0;
    const start = reader.offset | 0;
    const step = isPacked ? width | 0 : 0;
    // Each `| 0` lets V8 skip a check for integer overflow.
    for (let bit = 0; row < end; row = (row + 1) | 0, bit = (bit + step) | 0) {
      cells[row] = dictionary[(view.getInt32((start + (bit >> 3)) | 0, true) >> (bit & 7)) & mask];
    }
    reader.offset += isPacked ? (count >>> 3) * width : (width + 7) >> 3;
  }
}

/**
 * A fast path for a page of dictionary indices with no nulls. Returns false for any other page. Nearly every
 * page of a signal file is of this kind, and the library's general decoder takes several times as long as the
 * calibration itself.
 */
function readIndexPage(
  { view, offset }: DataReader,
  header: PageHeader,
  { codec, compressors, element }: ColumnDecoder,
  dictionary: Float64Array,
  cells: Float64Array,
): boolean {
  if (!header.data_page_header?.encoding.endsWith("_DICTIONARY")) return false;
  const stored = new Uint8Array(view.buffer, offset, header.compressed_page_size);
  const page = decompressPage(stored, header.uncompressed_page_size, codec, compressors);
  // Every index is read as four bytes, so the last one needs padding after it.
  const padded = Buffer.concat([page], page.length + 4);
  const reader = { view: new DataView(padded.buffer, padded.byteOffset, padded.length), offset: 0 };
  if (element.repetition_type !== "REQUIRED") {
    reader.offset = 4;
    const isOneRunOfValues = readVarInt(reader) === 2 * cells.length && padded[reader.offset] === 1;
    if (!isOneRunOfValues) return false;
    reader.offset = 4 + padded.readUInt32LE(0);
  }
  const width = padded[reader.offset++];
  if (width > WIDEST_INDEX) return false;
  lookUp(reader, width, dictionary, cells);
  return true;
}

/** Fills `cells` from one column's pages in one row group. Booleans become 0 and 1, and nulls NaN. */
export function readColumnChunk(bytes: ArrayBuffer, decoder: ColumnDecoder, cells: Float64Array): void {
  const reader = { view: new DataView(bytes), offset: 0 };
  let dictionary = new Float64Array(0);
  for (let filled = 0; filled < cells.length;) {
    const header = parquetHeader(reader);
    const count = (header.data_page_header ?? header.data_page_header_v2)?.num_values ?? 0;
    const pageCells = cells.subarray(filled, (filled += count));
    if (readIndexPage(reader, header, decoder, dictionary, pageCells)) {
      reader.offset += header.compressed_page_size;
      continue;
    }
    const values = readPage(reader, header, decoder, dictionary, 0).data ?? [];
    if (header.type === "DICTIONARY_PAGE") copyCells(values, (dictionary = new Float64Array(values.length)));
    else if (values.length === pageCells.length) copyCells(values, pageCells);
    else throw new Error(`a page has ${values.length} of its ${pageCells.length} cells`);
  }
}
