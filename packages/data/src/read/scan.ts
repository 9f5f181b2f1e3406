import { resolve } from "node:path";
import type { Table } from "@foldfarm/core";
import { database, quoteText } from "../duckdb/database.ts";
import { select, selectBatches, type Selected } from "../duckdb/select.ts";
import type { DataFile } from "../file.ts";
import { mostRows } from "../limits.ts";

export const connectToFiles = database({});

/** The path as SQL. DuckDB takes it for a pattern, in which brackets make a character stand for itself. */
export function pathLiteral(file: DataFile): string {
  return quoteText(resolve(file.path).replace(/[*?[]/g, "[$&]"));
}

/** Selects from a file in batches, or at once up to the first row beyond the limits. */
export async function* scan(
  columns: readonly Selected[],
  from: string,
  batchRows?: number,
): AsyncGenerator<Table<Float64Array>> {
  const session = await connectToFiles();
  try {
    if (batchRows) yield* selectBatches(session, columns, `FROM ${from}`, batchRows);
    else yield await select(session, columns, `FROM ${from} LIMIT ${mostRows(columns.length - 1) + 1}`);
  } finally {
    session.close();
  }
}
