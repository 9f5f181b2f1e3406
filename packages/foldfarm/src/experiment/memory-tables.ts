import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError, textOf } from "@foldfarm/core";

type Cell = string | number | bigint | boolean | Date | null | undefined;
/** A table in memory: each column's values, by name. Null and NaN are missing. */
export type Columns = Readonly<Record<string, ArrayLike<Cell>>>;

/** A related table's settings, whose `file` may be a table in memory. */
export type InMemory<Table> = Omit<Table, "file"> & {
  readonly file: string | Columns;
  readonly name?: string;
};

type ToPath = <Other>(name: string, table: Columns | Other) => Promise<string | Other>;

/** Tells a table from a path, a list of paths and a map of names to paths. */
function isColumns(value: unknown): value is Columns {
  if (typeof value !== "object" || value === null) return false;
  const parts: unknown[] = Object.values(value);
  if (parts.every((part) => typeof part === "string")) return false;
  if (
    !Array.isArray(value) &&
    parts.every((part) => typeof part === "object" && part !== null && "length" in part)
  )
    return true;
  throw new InputError(
    'A table in memory is a list of values for each column. Give it as { age: [31, 47], city: ["Oslo", "Lima"] }.',
  );
}

async function save(path: string, table: Columns, encoding?: string): Promise<void> {
  const { csvChunks, encodeText } = await import("@foldfarm/data");
  const columns = Object.entries(table).map(([name, values]) => ({
    name,
    values: Array.from(values, (cell) => textOf(cell, name)),
    // Only foldfarm reads this file.
    verbatim: "all" as const,
  }));
  const odd = columns.find(({ values }) => values.length !== columns[0].values.length);
  if (odd) {
    const [first] = columns;
    throw new InputError(
      `The column ${JSON.stringify(odd.name)} has ${odd.values.length} values, and ${JSON.stringify(first.name)} has ${first.values.length}. Make them one length.`,
    );
  }
  await writeFile(
    path,
    encoding === undefined ? csvChunks(columns) : encodeText(csvChunks(columns), encoding),
  );
}

/**
 * Calls `use` with a function that writes an in-memory table to a temporary file. Tables and files then go
 * through the same code, and give the same result. `encoding` is the one that the files will be read in.
 */
export async function withTableFiles<Value>(
  use: (toPath: ToPath) => Promise<Value>,
  encoding?: string,
): Promise<Value> {
  let folder: Promise<string> | undefined;
  try {
    return await use(async (name, table) => {
      if (!isColumns(table)) return table;
      const path = join(await (folder ??= mkdtemp(join(tmpdir(), "foldfarm-tables-"))), `${name}.csv`);
      await save(path, table, encoding);
      return path;
    });
  } finally {
    if (folder) await rm(await folder, { recursive: true, force: true });
  }
}

/** Related tables with each one that is in memory written to a file. Anything else is left for the schema to refuse. */
export async function relatedToPaths<Table extends InMemory<object>>(
  tables: readonly Table[] | undefined,
  toPath: ToPath,
): Promise<(Omit<Table, "file"> & { file: string })[] | undefined> {
  if (!(tables instanceof Array)) return tables;
  return Promise.all(
    tables.map(async (table, at) => {
      // With no name of its own, such a table is known by its place in the list.
      const file = await toPath<string>(`table${at + 1}`, (table as Table | null)?.file ?? "");
      return { ...table, file };
    }),
  );
}
