import { formatCsv, type OutputColumn } from "./write-csv.ts";

const CELLS_A_CHUNK = 500_000;

/** A whole CSV file in pieces, since a large one would not fit in a string. */
export function* csvChunks(columns: readonly OutputColumn[]): Iterable<string> {
  const step = Math.ceil(CELLS_A_CHUNK / columns.length);
  for (let start = 0; start === 0 || start < columns[0].values.length; start += step) {
    const chunk = columns.map((column) => ({ ...column, values: column.values.slice(start, start + step) }));
    yield formatCsv(chunk, { header: start === 0 });
  }
}
