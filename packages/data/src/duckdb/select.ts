import { setImmediate } from "node:timers/promises";
import type { DataChunk, Result } from "@duckdb/node-bindings";
import type { CategoryColumn, Table } from "@foldfarm/core";
import type { DuckDb, Session } from "./database.ts";
import { numberReader, textReader } from "./vectors.ts";

export interface Selected {
  readonly name: string;
  readonly sql: string;
  readonly asText: boolean;
}

/**
 * 64 bits that stand for a text. DuckDB's quick `hash` is meant for tables that compare the values too: it gives
 * longer texts one value when they differ only near the ends of their 8-byte blocks, as padded codes do.
 */
function fingerprint(text: string): string {
  return `CASE WHEN strlen(${text}) <= 12 THEN hash(${text}) ELSE md5_number_lower(${text}) END`;
}

function selectList(columns: readonly Selected[]): string {
  return columns
    .map(({ sql, asText }) =>
      asText ? `(${sql})::VARCHAR, ${fingerprint(`(${sql})::VARCHAR`)}` : `(${sql})::DOUBLE`,
    )
    .join(", ");
}

async function toTable(
  duckdb: DuckDb,
  chunks: Iterable<DataChunk> | AsyncIterable<DataChunk>,
  rows: number,
  selected: readonly Selected[],
): Promise<Table<Float64Array>> {
  let next = 0;
  const readers = selected.map(({ name, asText }) => {
    const position = next;
    next += asText ? 2 : 1;
    return (asText ? textReader : numberReader)(duckdb, name, position, rows);
  });
  let start = 0;
  for await (const chunk of chunks) {
    const size = duckdb.data_chunk_get_size(chunk);
    for (const reader of readers) reader.read(chunk, start, size);
    start += size;
    // Its memory is native, so the garbage collector is in no hurry to free it.
    duckdb.data_chunk_reset(chunk);
  }
  return { rows, columns: readers.map(({ column }) => column) };
}

/** Each is a copy, which a finalizer frees; and finalizers run only when the event loop turns. */
async function* chunksOf(duckdb: DuckDb, result: Result): AsyncGenerator<DataChunk> {
  const count = duckdb.result_chunk_count(result);
  for (let index = 0; index < count; index++) {
    yield duckdb.result_get_chunk(result, index);
    await setImmediate();
  }
}

/** All rows of `SELECT columns rest`. For a whole file this takes little over half the time of a stream. */
export async function select(
  { duckdb, connection }: Session,
  columns: readonly Selected[],
  rest = "",
): Promise<Table<Float64Array>> {
  const result = await duckdb.query(connection, `SELECT ${selectList(columns)} ${rest}`);
  try {
    return await toTable(duckdb, chunksOf(duckdb, result), duckdb.row_count(result), columns);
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
      const rows = chunks.reduce((sum, chunk) => sum + duckdb.data_chunk_get_size(chunk), 0);
      yield await toTable(duckdb, chunks, rows, columns);
    }
  } finally {
    duckdb.destroy_result_sync(result);
  }
}
