import type { CategoryColumn } from "@foldfarm/core";
import type { ColumnRequest, RawColumn, RawTable } from "./source.ts";

export function textColumn(name: string, rows: number, textAt: (row: number) => string): CategoryColumn {
  const seen = new Map<string, number>();
  const codes = new Int32Array(rows);
  for (let row = 0; row < rows; row++) {
    const text = textAt(row);
    if (!seen.has(text)) seen.set(text, seen.size);
    codes[row] = seen.get(text)!;
  }
  return { kind: "category", name, codes, levels: [...seen.keys()] };
}

/** Batches of a table that is already in memory. There is always one. */
export function* batchesOf(
  total: number,
  columns: readonly ColumnRequest[],
  batchRows: number | undefined,
  readColumn: (column: ColumnRequest, start: number, rows: number) => RawColumn,
): Generator<RawTable> {
  let start = 0;
  do {
    const rows = Math.min(batchRows ?? total, total - start);
    yield { rows, columns: columns.map((column) => readColumn(column, start, rows)), emptyRows: 0 };
    start += rows;
  } while (start < total);
}
