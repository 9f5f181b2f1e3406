import { resolve } from "node:path";
import { loadColumns } from "./duckdb/append.ts";
import { database, quoteName, quoteText } from "./duckdb/database.ts";
import type { OutputColumn } from "./write-csv.ts";

// With one thread, row groups always end at the same rows.
const connect = database({ threads: "1" });

/** Equal columns give equal bytes. */
export async function writeParquet(path: string, columns: readonly OutputColumn[]): Promise<void> {
  const session = await connect();
  try {
    const select = await loadColumns(session, columns);
    const named = select.map((value, index) => `${value} AS ${quoteName(columns[index].name)}`);
    await session.run(
      `COPY (SELECT ${named.join(", ")} FROM input) TO ${quoteText(resolve(path))} (FORMAT parquet)`,
    );
  } finally {
    session.close();
  }
}
