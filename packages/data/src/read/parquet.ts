import { messageOf } from "@foldfarm/core";
import { firstLine, quoteName } from "../duckdb/database.ts";
import { selectText, type Selected } from "../duckdb/select.ts";
import { unreadable, type DataFile } from "../file.ts";
import type { DecimalMark } from "../typing/numbers.ts";
import { cleanNames } from "./header.ts";
import { connectToFiles, pathLiteral, scan } from "./scan.ts";
import type { ColumnRequest, TableSource } from "./source.ts";

const NUMERIC_TYPE = /^(U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|BOOLEAN|DECIMAL\([\d, ]+\))$/;

function damaged(file: DataFile, error: unknown): Error {
  const cause = firstLine(messageOf(error)).replaceAll(file.path, file.name);
  return unreadable(file, `it is damaged, or not Parquet (${cause}). Save it again.`);
}

function selectColumn(
  { name, asText }: ColumnRequest,
  stored: string,
  type: string,
  mark: DecimalMark,
): Selected {
  const column = quoteName(stored);
  if (asText && mark !== "." && NUMERIC_TYPE.test(type))
    return { name, sql: `replace(${column}::VARCHAR, '.', '${mark}')`, asText };
  // As text, it would be in this machine's time zone.
  const sql = type === "TIMESTAMP WITH TIME ZONE" ? `make_timestamp(epoch_us(${column}))` : column;
  return { name, sql, asText: asText || !NUMERIC_TYPE.test(type) };
}

async function describe(file: DataFile, from: string): Promise<[string[], string[], string[]]> {
  const session = await connectToFiles();
  try {
    return [
      await selectText(session, "column_name", `FROM (DESCRIBE FROM ${from})`),
      await selectText(session, "column_type", `FROM (DESCRIBE FROM ${from})`),
      await selectText(session, "num_rows", `FROM parquet_file_metadata(${pathLiteral(file)})`),
    ];
  } catch (error) {
    throw damaged(file, error);
  } finally {
    session.close();
  }
}

export async function openParquet(file: DataFile, mark: DecimalMark = "."): Promise<TableSource> {
  const from = `read_parquet(${pathLiteral(file)}, hive_partitioning = false, binary_as_string = true)`;
  const [stored, types, [rows]] = await describe(file, from);
  const names = cleanNames(file, stored);
  return {
    names,
    rowsAtLeast: Number(rows),
    notes: [],
    async *read(columns, batchRows) {
      const selected = columns.map((column) => {
        const position = names.indexOf(column.name);
        return selectColumn(column, stored[position], types[position], mark);
      });
      try {
        for await (const table of scan(selected, from, batchRows)) yield { ...table, emptyRows: 0 };
      } catch (error) {
        throw damaged(file, error);
      }
    },
  };
}
