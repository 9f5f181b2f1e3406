import type { DataChunk, Result } from "@duckdb/node-bindings";
import type { CategoryColumn, Column, Table } from "@foldfarm/core";
import type { DuckDb, Session } from "./database.ts";
import { readNumbers, readTexts } from "./vectors.ts";

export interface Selected {
  readonly name: string;
  readonly sql: string;
  readonly asText: boolean;
}

function selectList(columns: readonly Selected[]): string {
  return columns
    .map(({ sql, asText }) => (asText ? `(${sql})::VARCHAR, hash((${sql})::VARCHAR)` : `(${sql})::DOUBLE`))
    .join(", ");
}

function toTable(duckdb: DuckDb, chunks: DataChunk[], selected: readonly Selected[]): Table<Float64Array> {
  const rows = chunks.reduce((sum, chunk) => sum + duckdb.data_chunk_get_size(chunk), 0);
  let next = 0;
  const columns = selected.map(({ name, asText }): Column<Float64Array> => {
    const at = next;
    next += asText ? 2 : 1;
    return asText
      ? { kind: "category", name, ...readTexts(duckdb, chunks, at, rows) }
      : { kind: "numeric", name, values: readNumbers(duckdb, chunks, at, rows) };
  });
  // Their memory is native, so the garbage collector is in no hurry to free it.
  for (const chunk of chunks) duckdb.data_chunk_reset(chunk);
  return { rows, columns };
}

/** All rows of `SELECT columns rest`. For a whole file this takes little over half the time of a stream. */
export async function select(
  { duckdb, connection }: Session,
  columns: readonly Selected[],
  rest = "",
): Promise<Table<Float64Array>> {
  const result = await duckdb.query(connection, `SELECT ${selectList(columns)} ${rest}`);
  try {
    const chunks = Array.from({ length: duckdb.result_chunk_count(result) }, (_, index) =>
      duckdb.result_get_chunk(result, index),
    );
    return toTable(duckdb, chunks, columns);
  } finally {
    duckdb.destroy_result_sync(result);
  }
}

/** One value for each row, as text. */
export async function selectText(session: Session, sql: string, rest = ""): Promise<string[]> {
  const { columns } = await select(session, [{ name: "", sql, asText: true }], rest);
  const { codes, levels } = columns[0] as CategoryColumn;
  return Array.from(codes, (code) => levels[code]);
}

async function fetchChunks(duckdb: DuckDb, result: Result, wanted: number): Promise<DataChunk[]> {
  const chunks: DataChunk[] = [];
  for (let rows = 0; rows < wanted;) {
    const chunk = await duckdb.fetch_chunk(result);
    const size = chunk ? duckdb.data_chunk_get_size(chunk) : 0;
    if (!chunk || size === 0) break;
    chunks.push(chunk);
    rows += size;
  }
  return chunks;
}

/** The same rows as `select`, about `batchRows` at a time. */
export async function* selectBatches(
  { duckdb, connection }: Session,
  columns: readonly Selected[],
  rest: string,
  batchRows: number,
): AsyncGenerator<Table<Float64Array>> {
  const statement = await duckdb.prepare(connection, `SELECT ${selectList(columns)} ${rest}`);
  const result = await duckdb.execute_pending(duckdb.pending_prepared_streaming(statement));
  try {
    for (;;) {
      const chunks = await fetchChunks(duckdb, result, batchRows);
      if (chunks.length === 0) return;
      yield toTable(duckdb, chunks, columns);
    }
  } finally {
    duckdb.destroy_result_sync(result);
  }
}
