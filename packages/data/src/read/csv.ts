import { messageOf, takeRows, type NumericColumn, type Table } from "@foldfarm/core";
import { quoteText } from "../duckdb/database.ts";
import type { Selected } from "../duckdb/select.ts";
import { unreadable, type DataFile } from "../file.ts";
import { isMissingNumber } from "../typing/missing.ts";
import { isPlainNumber, shownDecimalMark, type DecimalMark } from "../typing/numbers.ts";
import { explainCsvError, isStrayCharacterError, RAGGED_REMEDY } from "./csv-errors.ts";
import { readHead } from "./csv-head.ts";
import { checkCsvLimits, longTextShare } from "./csv-limits.ts";
import { findHeader } from "./header.ts";
import { pathLiteral, scan } from "./scan.ts";
import type { DecimalMarks, RawTable, TableSource } from "./source.ts";
import { withPlainText } from "./text-file.ts";

/** After so many columns have had to be read again as text, all are. */
const MOST_SINGLE_RETRIES = 3;
const ROW = { full: 0, empty: 1, short: 2 };

interface Dialect {
  readonly file: DataFile;
  readonly separator: string;
  readonly decimal: DecimalMark;
  readonly width: number;
  readonly skip: number;
  /** How the first rows spell a missing number, besides a blank. */
  readonly missing: readonly string[];
  /** The share of the file's bytes that are in long cells. */
  readonly textShare: number;
}

/** How to read: DuckDB parses the columns in `numeric`, and with `padded` it lets short rows through. */
interface Attempt {
  readonly numeric: ReadonlySet<number>;
  readonly padded: boolean;
  /** Read a copy whose lines all end alike. */
  readonly evenLineEndings?: boolean;
}

function readCsvSql(dialect: Dialect, { numeric, padded }: Attempt): string {
  const positions = Array.from({ length: dialect.width }, (_, position) => position);
  const texts = positions.filter((position) => !numeric.has(position)).map((position) => `'c${position}'`);
  const options = [
    `columns = {${positions.map((at) => `c${at}: '${numeric.has(at) ? "DOUBLE" : "VARCHAR"}'`).join(", ")}}`,
    `auto_detect = false, header = false, hive_partitioning = false, quote = '"', escape = '"'`,
    `skip = ${dialect.skip}, delim = ${quoteText(dialect.separator)}, decimal_separator = '${dialect.decimal}'`,
    "compression = 'none'",
  ];
  // With a spelling of NULL that no cell has, NULL marks the padding alone.
  if (padded) options.push("null_padding = true, parallel = false, nullstr = chr(1)");
  else if (dialect.missing.length > 0 && numeric.size > 0) {
    options.push(`nullstr = [${["", ...dialect.missing].map(quoteText).join(", ")}]`);
    options.push(`force_not_null = [${texts.join(", ")}]`);
  }
  return `read_csv(${pathLiteral(dialect.file)}, ${options.join(", ")})`;
}

function rowStateSql({ width }: Dialect, { numeric, padded }: Attempt): Selected {
  const positions = Array.from({ length: width }, (_, position) => position);
  const filled = padded ? `if(c${width - 1} IS NULL, ${ROW.short}, ${ROW.full})` : ROW.full;
  // Numbers first: they are quicker to test, and the first filled cell settles a row.
  const tests = [
    ...[...numeric].map((at) => `c${at} IS NOT NULL`),
    ...positions.filter((at) => !numeric.has(at)).map((at) => `trim(c${at}) <> ''`),
  ];
  const cases = tests.map((test) => `WHEN ${test} THEN ${filled}`).join(" ");
  return { name: "", sql: `CASE ${cases} ELSE ${ROW.empty} END`, asText: false };
}

/** The first column holds each row's state. */
function withoutEmptyRows(file: DataFile, { rows, columns }: Table<Float64Array>, before: number): RawTable {
  const states = (columns[0] as NumericColumn<Float64Array>).values;
  const table = { rows, columns: columns.slice(1) };
  const short = states.indexOf(ROW.short);
  if (short >= 0) {
    throw unreadable(file, `row ${before + short + 1} has fewer cells than the header. ${RAGGED_REMEDY}`);
  }
  if (!states.includes(ROW.empty)) return { ...table, emptyRows: 0 };
  const full = Uint32Array.from(states.keys()).filter((row) => states[row] === ROW.full);
  return { ...takeRows(table, full), emptyRows: rows - full.length };
}

/** A slower way to read that may get past this error. */
function nextAttempt(attempt: Attempt, message: string, retries: number): Attempt | undefined {
  const { numeric, padded, evenLineEndings } = attempt;
  const column = /Error when converting column "c(\d+)"/.exec(message)?.[1];
  if (column !== undefined && numeric.size > 0) {
    const rest = retries < MOST_SINGLE_RETRIES ? [...numeric].filter((at) => at !== Number(column)) : [];
    return { ...attempt, numeric: new Set(rest) };
  }
  const isAboutEmptyLine = /Original Line:[\s,;|"]*\nExpected Number of Columns/.test(message);
  if (isAboutEmptyLine && !padded) return { ...attempt, numeric: new Set(), padded: true };
  // A line ending of another kind after a closing quote is reported as a quote that does not end.
  const mayBeLineEnding = isStrayCharacterError(message) || message.includes("unterminated quote");
  return mayBeLineEnding && !evenLineEndings ? { ...attempt, evenLineEndings: true } : undefined;
}

async function* readRows(
  dialect: Dialect,
  wanted: readonly { name: string; position: number }[],
  first: Attempt,
  batchRows?: number,
): AsyncGenerator<RawTable> {
  let done = 0;
  async function* scanPlain(file: DataFile, attempt: Attempt): AsyncGenerator<Table<Float64Array>> {
    await checkCsvLimits(file, batchRows ? 0 : dialect.textShare);
    const columns = wanted.map(({ name, position }) => ({
      name,
      sql: `c${position}`,
      asText: !attempt.numeric.has(position),
    }));
    const rows = readCsvSql({ ...dialect, file }, attempt);
    const from = done > 0 ? `(FROM ${rows} OFFSET ${done})` : rows;
    yield* scan([rowStateSql(dialect, attempt), ...columns], from, batchRows);
  }
  for (let attempt = first, retries = 0; ; retries++) {
    const batches = withPlainText(
      dialect.file,
      (plain) => scanPlain(plain, attempt),
      attempt.evenLineEndings,
    );
    try {
      for await (const batch of batches) {
        yield withoutEmptyRows(dialect.file, batch, done);
        done += batch.rows;
      }
      return;
    } catch (error) {
      const next = nextAttempt(attempt, messageOf(error), retries);
      if (!next) throw explainCsvError(dialect.file, error);
      attempt = next;
    }
  }
}

export async function openCsv(
  file: DataFile,
  bytes: number,
  { stated, expected }: DecimalMarks,
): Promise<TableSource> {
  const { separator, head, rowLength } = await readHead(file);
  const { row, names, positions, notes } = findHeader(file, head);
  const body = head.slice(row + 1);
  const shownDecimal = shownDecimalMark(body.flat()) ?? expected;
  const mark = stated ?? shownDecimal ?? ".";
  const looksNumeric = (position: number): boolean =>
    body.every(
      (cells) => isPlainNumber(cells[position] ?? "", mark) || isMissingNumber(cells[position] ?? ""),
    );
  return {
    names,
    shownDecimal,
    notes,
    // Later rows are often longer than the first, but seldom twice as long.
    rowsAtLeast: bytes / rowLength / 2,
    firstCells: (name) => body.map((cells) => cells[positions.get(name)!] ?? ""),
    read(columns, batchRows) {
      const wanted = columns.map((column) => ({ ...column, position: positions.get(column.name)! }));
      const numeric = wanted.filter(({ asText, position }) => !asText && looksNumeric(position));
      const spellings = numeric.flatMap(({ position }) => body.map((cells) => cells[position]));
      const missing = [...new Set(spellings.filter((cell) => cell && isMissingNumber(cell)))];
      const width = head[row].length;
      // One column of text tells a row of NAs from an empty row.
      if (missing.length > 0 && numeric.length === width) numeric.shift();
      const dialect = {
        file,
        separator,
        decimal: mark,
        width,
        skip: row + 1,
        missing,
        textShare: longTextShare(rowLength, width),
      };
      const attempt = { numeric: new Set(numeric.map(({ position }) => position)), padded: false };
      return readRows(dialect, wanted, attempt, batchRows);
    },
  };
}
