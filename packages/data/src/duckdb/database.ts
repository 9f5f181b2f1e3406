import type * as Bindings from "@duckdb/node-bindings";

/** DuckDB's C API. Its object wrapper takes longer to load than a small table to read, and boxes every value. */
export type DuckDb = typeof Bindings;

export interface Session {
  readonly duckdb: DuckDb;
  readonly connection: Bindings.Connection;
  run(sql: string): Promise<void>;
  close(): void;
}

const COMMON_SETTINGS = {
  autoinstall_known_extensions: "false",
  autoload_known_extensions: "false",
  enable_external_file_cache: "false",
  // Otherwise a large query spills into the user's working folder.
  temp_directory: "",
};

async function open(settings: Record<string, string>): Promise<[DuckDb, Bindings.Database]> {
  const { default: duckdb } = await import("@duckdb/node-bindings");
  const config = duckdb.create_config();
  for (const [name, value] of Object.entries({ ...COMMON_SETTINGS, ...settings })) {
    duckdb.set_config(config, name, value);
  }
  return [duckdb, await duckdb.open(":memory:", config)];
}

/** An in-memory database that opens, and loads DuckDB, when it is first connected to. */
export function database(settings: Record<string, string>): () => Promise<Session> {
  let opened: ReturnType<typeof open> | undefined;
  return async () => {
    const [duckdb, handle] = await (opened ??= open(settings));
    const connection = await duckdb.connect(handle);
    return {
      duckdb,
      connection,
      run: async (sql) => duckdb.destroy_result_sync(await duckdb.query(connection, sql)),
      close: () => duckdb.disconnect_sync(connection),
    };
  };
}

export function quoteText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** The first line of DuckDB's message, without its error class. */
export function firstLine(message: string): string {
  return message.split("\n")[0].replace(/^[\w ]+ Error: /, "");
}
