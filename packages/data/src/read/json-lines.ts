import { InputError, messageOf } from "@foldfarm/core";
import { firstLine, quoteName, quoteText } from "../duckdb/database.ts";
import { selectText } from "../duckdb/select.ts";
import { unreadable, type DataFile } from "../file.ts";
import type { DecimalMark } from "../typing/numbers.ts";
import { cleanNames } from "./header.ts";
import { connectToFiles, pathLiteral, scan } from "./scan.ts";
import type { ColumnRequest, RawTable, TableSource } from "./source.ts";
import { isNumericType, selectStored } from "./stored-types.ts";
import { NOT_UTF8, withPlainText } from "./text-file.ts";

const REMEDY = 'Write one object on each line, such as {"age": 31, "city": "Oslo"}.';
const OPTIONS = "format = 'auto', hive_partitioning = false, compression = 'uncompressed'";

interface Key {
  readonly stored: string;
  /** DuckDB's type for the key's values in all rows together. It is JSON if they are of several kinds. */
  readonly type: string;
}

function explain(plain: DataFile, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const cause = firstLine(messageOf(error)).replaceAll(plain.path, plain.name).slice(0, 300);
  return unreadable(
    plain,
    /utf-?8/i.test(cause) ? NOT_UTF8 : `it is not JSON Lines (${cause.trim()}). ${REMEDY}`,
  );
}

/** Every row is looked at, since a key may first appear in the last. */
async function* readKeys(plain: DataFile): AsyncGenerator<Key[]> {
  const session = await connectToFiles();
  try {
    const from = `FROM read_json_objects(${pathLiteral(plain)}, ${OPTIONS})`;
    await session.run(`CREATE TEMP TABLE shape AS SELECT json_group_structure(json) AS types ${from}`);
    const keys = await selectText(session, "unnest(json_keys(types))::VARCHAR", "FROM shape");
    if (keys.length === 0) throw unreadable(plain, `its lines are not all objects. ${REMEDY}`);
    const types = JSON.parse((await selectText(session, "types", "FROM shape"))[0]) as Record<
      string,
      unknown
    >;
    yield keys.map((stored) => ({
      stored,
      type: typeof types[stored] === "string" ? types[stored] : "JSON",
    }));
  } catch (error) {
    throw explain(plain, error);
  } finally {
    session.close();
  }
}

async function* readRows(
  plain: DataFile,
  wanted: readonly (Key & ColumnRequest)[],
  mark: DecimalMark,
  batchRows?: number,
): AsyncGenerator<RawTable> {
  const types = new Map(
    wanted.map(({ stored, type }) => {
      const isNumber =
        isNumericType(type) && !wanted.some((other) => other.stored === stored && other.asText);
      return [stored, isNumber ? "DOUBLE" : "VARCHAR"];
    }),
  );
  const columns = [...types].map(([stored, type]) => `${quoteName(stored)}: ${quoteText(type)}`).join(", ");
  const from = `read_json(${pathLiteral(plain)}, records = true, columns = {${columns}}, ${OPTIONS})`;
  const selected = wanted.map((column) => selectStored(column, column.stored, column.type, mark));
  try {
    for await (const table of scan(selected, from, batchRows)) yield { ...table, emptyRows: 0 };
  } catch (error) {
    throw explain(plain, error);
  }
}

/** Each key is a column, and is missing in rows that lack it. A list or an object is read as its JSON text. */
export async function openJsonLines(file: DataFile, mark: DecimalMark = "."): Promise<TableSource> {
  let keys: Key[] = [];
  for await (keys of withPlainText(file, readKeys));
  const names = cleanNames(
    file,
    keys.map(({ stored }) => stored),
  );
  return {
    names,
    storedAsText: new Set(names.filter((_, at) => keys[at].type === "VARCHAR")),
    rowsAtLeast: 0,
    notes: [],
    read(requests, batchRows) {
      const wanted = requests.map((request) => ({ ...request, ...keys[names.indexOf(request.name)] }));
      return withPlainText(file, (plain) => readRows(plain, wanted, mark, batchRows));
    },
  };
}
