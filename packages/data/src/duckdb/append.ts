import type { Vector } from "@duckdb/node-bindings";
import type { OutputColumn } from "../write-csv.ts";
import type { DuckDb, Session } from "./database.ts";

type Values = OutputColumn["values"];

function sqlType(values: Values): "INTEGER" | "FLOAT" | "DOUBLE" | "VARCHAR" {
  if (values instanceof Int32Array) return "INTEGER";
  if (values instanceof Float32Array) return "FLOAT";
  return values instanceof Float64Array ? "DOUBLE" : "VARCHAR";
}

function fill(duckdb: DuckDb, vector: Vector, values: Values, start: number, rows: number): void {
  if ("buffer" in values) {
    const { buffer, byteOffset, byteLength } = values.subarray(start, start + rows);
    duckdb.copy_data_to_vector(vector, 0, buffer as ArrayBuffer, byteOffset, byteLength);
  } else {
    for (let row = 0; row < rows; row++)
      duckdb.vector_assign_string_element(vector, row, values[start + row]);
  }
}

/** Fills the session's own table `input`. Returns SQL for each column, in which NaN is NULL. */
export async function loadColumns(session: Session, columns: readonly OutputColumn[]): Promise<string[]> {
  const { duckdb, connection } = session;
  const types = columns.map(({ values }) => sqlType(values));
  await session.run(
    `CREATE TEMP TABLE input (${types.map((type, index) => `c${index} ${type}`).join(", ")})`,
  );
  const appender = duckdb.appender_create_ext(connection, "temp", "main", "input");
  const chunk = duckdb.create_data_chunk(types.map((type) => duckdb.create_logical_type(duckdb.Type[type])));
  const total = columns[0].values.length;
  for (let start = 0; start < total; start += duckdb.vector_size()) {
    const rows = Math.min(duckdb.vector_size(), total - start);
    duckdb.data_chunk_reset(chunk);
    columns.forEach(({ values }, index) =>
      fill(duckdb, duckdb.data_chunk_get_vector(chunk, index), values, start, rows),
    );
    duckdb.data_chunk_set_size(chunk, rows);
    duckdb.append_data_chunk(appender, chunk);
  }
  duckdb.appender_close_sync(appender);
  return types.map((type, index) =>
    type === "FLOAT" || type === "DOUBLE" ? `nullif(c${index}, 'NaN'::${type})` : `c${index}`,
  );
}
