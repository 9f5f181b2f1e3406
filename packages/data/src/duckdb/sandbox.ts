import { InputError, messageOf, type Column, type Table } from "@foldfarm/core";
import { textsOf } from "../typing/levels.ts";
import { loadColumns } from "./append.ts";
import { database, firstLine, quoteName, quoteText, type Session } from "./database.ts";
import { select, selectText } from "./select.ts";

/** Cut short, text cannot double in length with each feature that joins an earlier one to itself. */
const LONGEST_TEXT_RESULT = 200;

const connect = database({
  threads: "1",
  memory_limit: "1GB",
  enable_external_access: "false",
  lock_configuration: "true",
});

/** Users' SQL runs here alone. DuckDB's complaint about it becomes an `InputError`. */
async function inSandbox<Value>(work: (session: Session) => Promise<Value>): Promise<Value> {
  const session = await connect();
  try {
    return await work(session);
  } catch (error) {
    throw new InputError(firstLine(messageOf(error)));
  } finally {
    session.close();
  }
}

/** DuckDB's syntax tree for the statements, as JSON. Nothing is run. */
export async function parseSql(sql: string): Promise<string> {
  return (await inSandbox((session) => selectText(session, `json_serialize_sql(${quoteText(sql)})`)))[0];
}

/** The statement that a syntax tree stands for. */
export async function printSql(tree: string): Promise<string> {
  return (await inSandbox((session) => selectText(session, `json_deserialize_sql(${quoteText(tree)})`)))[0];
}

/**
 * One scalar expression over the table's columns, which it knows by position, as `c0`, `c1`…
 * A row on which it fails, as with a cast that does not fit, gets a missing value.
 */
export function evaluateSql(
  name: string,
  expression: string,
  table: Table<Float64Array>,
): Promise<Column<Float64Array>> {
  const inputs = table.columns.map((column) => ({
    name: column.name,
    values: column.kind === "numeric" ? column.values : textsOf(column),
  }));
  return inSandbox(async (session) => {
    const loaded = await loadColumns(session, inputs);
    const values = loaded.map((sql, index) => {
      const value = table.columns[index].kind === "numeric" ? sql : `nullif(${sql}, '')`;
      return `${value} AS ${quoteName(`c${index}`)}`;
    });
    const query = `SELECT TRY(${expression}) AS value FROM (SELECT ${values.join(", ")} FROM input)`;
    const statement = await session.duckdb.prepare(session.connection, query);
    const asText =
      session.duckdb.prepared_statement_column_type(statement, 0) === session.duckdb.Type.VARCHAR;
    session.duckdb.destroy_prepare_sync(statement);
    const sql = asText ? `nullif(left(value, ${LONGEST_TEXT_RESULT}), '')` : "value";
    return (await select(session, [{ name, sql, asText }], `FROM (${query})`)).columns[0];
  });
}
