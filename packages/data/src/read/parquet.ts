import { messageOf } from "@foldfarm/core";
import { firstLine, quoteName, quoteText, type Session } from "../duckdb/database.ts";
import { selectText, type Selected } from "../duckdb/select.ts";
import { unreadable, type DataFile } from "../file.ts";
import type { DecimalMark } from "../typing/numbers.ts";
import { cleanNames } from "./header.ts";
import { connectToFiles, pathLiteral, scan } from "./scan.ts";
import type { ColumnRequest, TableSource } from "./source.ts";
import { binaryNotes, selectStored } from "./stored-types.ts";
import { fixedOffsetOf, isUtc } from "./zones.ts";

interface StoredColumn {
  readonly stored: string;
  readonly type: string;
  /** Where a timestamp's clock was, if the file says. */
  readonly zone?: string;
  readonly isBinary: boolean;
}

const isZoned = (type: string): boolean => /^TIMESTAMP(TZ\w*| WITH TIME ZONE)$/.test(type);

function damaged(file: DataFile, error: unknown): Error {
  const cause = firstLine(messageOf(error)).replaceAll(file.path, file.name);
  return unreadable(file, `it is damaged, or not Parquet (${cause}). Save it again.`);
}

/** A timestamp as its own zone's clock showed it, with the offset. DuckDB's text would be in this machine's zone. */
function zonedSql({ stored, zone }: StoredColumn): string {
  const moment = `${quoteName(stored)}::TIMESTAMPTZ`;
  const utc = `make_timestamp(epoch_us(${moment}))`;
  if (isUtc(zone)) return utc;
  const offset = fixedOffsetOf(zone);
  const local =
    offset === undefined ? `timezone(${quoteText(zone)}, ${moment})` : `(${utc} + to_minutes(${offset}))`;
  const minutes = `date_diff('minute', ${utc}, ${local})`;
  return `${local} || printf('%s%02d:%02d', if(${minutes} < 0, '-', '+'), abs(${minutes}) // 60, abs(${minutes}) % 60)`;
}

function selectColumn(request: ColumnRequest, column: StoredColumn, mark: DecimalMark): Selected {
  const { name } = request;
  if (isZoned(column.type)) return { name, sql: zonedSql(column), asText: true };
  // Some older writers store text without saying that it is.
  if (column.type === "BLOB") return { name, sql: `decode(${quoteName(column.stored)})`, asText: true };
  return selectStored(request, column.stored, column.type, mark);
}

/** Parquet itself keeps only UTC. pandas, Polars and R add the zones, in an Arrow schema among the file's metadata. */
async function readZones(session: Session, file: DataFile): Promise<Map<string, string | undefined>> {
  const from = `FROM parquet_kv_metadata(${pathLiteral(file)}) WHERE key = 'ARROW:schema'::BLOB`;
  const schema = (await selectText(session, "decode(value)", from)).at(0);
  if (schema === undefined) return new Map();
  return (await import("./feather.ts")).zonesIn(Buffer.from(schema, "base64"));
}

async function describe(file: DataFile, from: string): Promise<{ columns: StoredColumn[]; rows: number }> {
  const session = await connectToFiles();
  try {
    const names = await selectText(session, "column_name", `FROM (DESCRIBE FROM ${from})`);
    const types = await selectText(session, "column_type", `FROM (DESCRIBE FROM ${from})`);
    const [rows] = await selectText(session, "num_rows", `FROM parquet_file_metadata(${pathLiteral(file)})`);
    const zones = types.some(isZoned) ? await readZones(session, file) : undefined;
    const columns: StoredColumn[] = [];
    for (const [at, stored] of names.entries()) {
      const notText = `FROM ${from} WHERE ${quoteName(stored)} IS NOT NULL AND try(decode(${quoteName(stored)})) IS NULL LIMIT 1`;
      const isBinary = types[at] === "BLOB" && (await selectText(session, "1", notText)).length > 0;
      columns.push({ stored, type: types[at], zone: zones?.get(stored), isBinary });
    }
    return { columns, rows: Number(rows) };
  } catch (error) {
    throw damaged(file, error);
  } finally {
    session.close();
  }
}

export async function openParquet(file: DataFile, mark: DecimalMark = "."): Promise<TableSource> {
  const from = `read_parquet(${pathLiteral(file)}, hive_partitioning = false)`;
  const { columns, rows } = await describe(file, from);
  const names = cleanNames(
    file,
    columns.map(({ stored }) => stored),
  );
  const namesOf = (test: (column: StoredColumn) => boolean): string[] =>
    names.filter((_, at) => test(columns[at]));
  return {
    names: namesOf(({ isBinary }) => !isBinary),
    storedAsText: new Set(namesOf(({ type }) => type === "VARCHAR" || type === "BLOB")),
    rowsAtLeast: rows,
    notes: binaryNotes(
      file,
      namesOf(({ isBinary }) => isBinary),
    ),
    async *read(requests, batchRows) {
      const selected = requests.map((request) =>
        selectColumn(request, columns[names.indexOf(request.name)], mark),
      );
      try {
        for await (const table of scan(selected, from, batchRows)) yield { ...table, emptyRows: 0 };
      } catch (error) {
        throw damaged(file, error);
      }
    },
  };
}
