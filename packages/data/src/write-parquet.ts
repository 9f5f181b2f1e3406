import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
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

/** Writes a table of any length, holding one batch at a time. There must be at least one batch. */
export async function writeParquetBatches(
  path: string,
  batches: AsyncIterable<readonly OutputColumn[]>,
): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), "foldfarm-parquet-"));
  const session = await connect();
  try {
    const parts: string[] = [];
    for await (const columns of batches) {
      const part = join(scratch, `${parts.length}.parquet`);
      await writeParquet(part, columns);
      parts.push(quoteText(part));
    }
    const rows = `read_parquet([${parts.join(", ")}], hive_partitioning = false)`;
    await session.run(`COPY (FROM ${rows}) TO ${quoteText(resolve(path))} (FORMAT parquet)`);
  } finally {
    session.close();
    await rm(scratch, { recursive: true, force: true });
  }
}
