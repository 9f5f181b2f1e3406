import { readFile } from "node:fs/promises";
import { messageOf } from "@foldfarm/core";
import { readXlsx, type CellValue, type Sheet, type Workbook } from "hucre/xlsx";
import { unreadable, type DataFile } from "../file.ts";
import { LIMITS } from "../limits.ts";
import { MILLISECONDS_A_DAY } from "../typing/dates.ts";
import { clockText } from "../typing/durations.ts";
import type { DecimalMark } from "../typing/numbers.ts";
import { findHeader } from "./header.ts";
import { batchesOf, textColumn } from "./memory.ts";
import type { TableSource } from "./source.ts";

const HEAD_ROWS = 200;
/** A cell that shows only a time holds a date too, if it counts more days than this. */
const MOST_ELAPSED_DAYS = 10_000;

const isFilled = (value: CellValue | undefined): boolean =>
  value !== null && value !== undefined && (typeof value !== "string" || value.trim() !== "");

function numberText(value: number, format: string | undefined, mark: DecimalMark): string {
  // A format of zeros is how a spreadsheet keeps an id's leading zeros.
  if (format && /^0+$/.test(format) && Number.isInteger(value) && value >= 0) {
    return String(value).padStart(format.length, "0");
  }
  return String(value).replace(".", mark);
}

/** A spreadsheet stores a time of day or a duration as a date just after its day zero. Only the format tells them apart. */
function dateText(value: Date, format: string | undefined, { dateSystem }: Workbook): string {
  let elapsed = value.getTime() - (dateSystem === "1904" ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 31));
  // The 1900 system counts a 29 February that the year did not have.
  if (dateSystem !== "1904" && elapsed >= 60 * MILLISECONDS_A_DAY) elapsed += MILLISECONDS_A_DAY;
  const showsDate = /[dy]/i.test(format?.replace(/"[^"]*"|\[[^\]]*\]|\\./g, "") ?? "d");
  if (!showsDate && elapsed < MOST_ELAPSED_DAYS * MILLISECONDS_A_DAY) return clockText(elapsed);
  return (value.toJSON() ?? "").replace(/T00:00:00\.000Z$/, "");
}

function cellReader(
  workbook: Workbook,
  sheet: Sheet,
  mark: DecimalMark,
): (row: number, position: number) => string {
  return (row, position) => {
    const value = sheet.rows[row][position] ?? "";
    if (typeof value === "string" || typeof value === "boolean") return String(value).trim();
    const format = sheet.cells?.get(`${row},${position}`)?.style?.numFmt;
    return typeof value === "number" ? numberText(value, format, mark) : dateText(value, format, workbook);
  };
}

/** A cell that is merged down several rows counts in each. One that is merged across, as a title is, counts once. */
function fillMergedCells({ rows, cells, merges = [] }: Sheet): void {
  for (const { startRow, endRow, startCol, endCol } of merges) {
    const first = cells?.get(`${startRow},${startCol}`);
    for (let row = startRow; row <= Math.min(endRow, rows.length - 1); row++) {
      rows[row][startCol] = rows[startRow][startCol];
      rows[row].fill(null, startCol + 1, endCol + 1);
      if (first) cells!.set(`${row},${startCol}`, first);
    }
  }
}

async function readWorkbook(file: DataFile, bytes: number): Promise<Workbook> {
  if (bytes > LIMITS.workbookMegabytes * 1e6) {
    throw unreadable(file, `the limit for a workbook is ${LIMITS.workbookMegabytes} MB. Save it as CSV.`);
  }
  const sheets = ({ hidden, veryHidden }: { hidden?: boolean; veryHidden?: boolean }) =>
    !hidden && !veryHidden;
  return readXlsx(await readFile(file.path), { readStyles: true, sheets }).catch((error: unknown) => {
    const span = /spans \d+ rows x \d+ columns/.exec(messageOf(error))?.[0];
    throw unreadable(
      file,
      span
        ? `a sheet ${span}, and the limit is 20 million cells. Delete unused rows and columns, or save it as CSV.`
        : "it is damaged, protected, or not an .xlsx workbook. Save it again, or as CSV.",
    );
  });
}

function sheetNotes(file: DataFile, sheet: Sheet, sheetCount: number): string[] {
  const name = JSON.stringify(file.name);
  const notes =
    sheetCount > 1 ? [`Of the sheets in ${name}, the fullest was read: ${JSON.stringify(sheet.name)}.`] : [];
  for (const { formula, value } of sheet.cells?.values() ?? []) {
    if (formula === undefined || value !== null) continue;
    return [
      ...notes,
      `Some formulas in ${name} have no saved result, and count as missing. Open and save it in a spreadsheet program.`,
    ];
  }
  return notes;
}

/** The table is on the fullest visible sheet: others tend to hold a cover or notes. */
export async function openWorkbook(
  file: DataFile,
  bytes: number,
  mark: DecimalMark = ".",
): Promise<TableSource> {
  const workbook = await readWorkbook(file, bytes);
  workbook.sheets.forEach(fillMergedCells);
  const sheets = workbook.sheets
    .map((sheet) => ({ sheet, size: sheet.rows.reduce((sum, row) => sum + row.filter(isFilled).length, 0) }))
    .filter(({ size }) => size > 0)
    .sort((a, b) => b.size - a.size);
  const sheet = sheets.at(0)?.sheet ?? { name: "", rows: [] };
  const textAt = cellReader(workbook, sheet, mark);
  const width = sheet.rows.reduce((most, cells) => Math.max(most, cells.length), 0);
  const head = sheet.rows
    .slice(0, HEAD_ROWS)
    .map((_, row) => Array.from({ length: width }, (_, at) => textAt(row, at)));
  const { row: headerRow, names, positions, notes } = findHeader(file, head);
  const body = [...sheet.rows.keys()].filter((row) => row > headerRow && sheet.rows[row].some(isFilled));
  return {
    names,
    notes: [...notes, ...sheetNotes(file, sheet, sheets.length)],
    // Unless a mark is stated, stored numbers are spelled with a point here, whatever cells of text may show.
    shownDecimal: head.flat().some((cell) => /^-?\d+\.\d+$/.test(cell)) ? "." : undefined,
    rowsAtLeast: body.length,
    read: (columns, batchRows) =>
      batchesOf(body.length, columns, batchRows, ({ name }, start, count) => {
        const position = positions.get(name)!;
        return textColumn(name, count, (index) => textAt(body[start + index], position));
      }),
  };
}
