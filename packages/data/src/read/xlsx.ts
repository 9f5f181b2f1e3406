import type { CellValue, Worksheet } from "exceljs";
import { unreadable, type DataFile } from "../file.ts";
import { LIMITS } from "../limits.ts";
import type { DecimalMark } from "../typing/numbers.ts";
import { findHeader } from "./header.ts";
import { batchesOf, textColumn } from "./memory.ts";
import type { TableSource } from "./source.ts";

const HEAD_ROWS = 200;

function numberText(value: number, format: string | undefined, mark: DecimalMark): string {
  // A format of zeros is how a spreadsheet keeps an id's leading zeros.
  if (format && /^0+$/.test(format) && Number.isInteger(value) && value >= 0) {
    return String(value).padStart(format.length, "0");
  }
  return String(value).replace(".", mark);
}

function cellText(value: CellValue, mark: DecimalMark, format?: string): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "number") return numberText(value, format, mark);
  if (typeof value !== "object") return String(value).trim();
  if (value instanceof Date) return (value.toJSON() ?? "").replace(/T00:00:00\.000Z$/, "");
  if ("richText" in value) return cellText(value.richText.map(({ text }) => text).join(""), mark);
  if ("error" in value) return value.error;
  return cellText("hyperlink" in value ? value.text : value.result, mark, format);
}

function rowsOf(sheet: Worksheet, mark: DecimalMark): string[][] {
  return Array.from({ length: sheet.rowCount }, (_, index) => {
    const row = sheet.findRow(index + 1);
    return Array.from({ length: row?.cellCount ?? 0 }, (_, position) => {
      const cell = row?.findCell(position + 1);
      // A title that is merged across the table would otherwise fill its row.
      if (!cell || Number(cell.master.col) !== position + 1) return "";
      return cellText(cell.formula ? cell.result : cell.value, mark, cell.numFmt);
    });
  });
}

async function readSheets(
  file: DataFile,
  mark: DecimalMark,
): Promise<{ name: string; rows: string[][]; size: number }[]> {
  const { default: excel } = await import("exceljs");
  const workbook = await new excel.Workbook().xlsx.readFile(file.path).catch(() => {
    throw unreadable(file, "it is damaged, protected, or not an .xlsx workbook. Save it again, or as CSV.");
  });
  return workbook.worksheets
    .filter(({ state }) => state !== "hidden" && state !== "veryHidden")
    .map((sheet) => {
      const rows = rowsOf(sheet, mark);
      return { name: sheet.name, rows, size: rows.reduce((sum, row) => sum + row.filter(Boolean).length, 0) };
    })
    .filter(({ size }) => size > 0);
}

/** The table is on the fullest visible sheet: others tend to hold a cover or notes. */
export async function openWorkbook(
  file: DataFile,
  bytes: number,
  mark: DecimalMark = ".",
): Promise<TableSource> {
  if (bytes > LIMITS.workbookMegabytes * 1e6) {
    throw unreadable(file, `the limit for a workbook is ${LIMITS.workbookMegabytes} MB. Save it as CSV.`);
  }
  const sheets = (await readSheets(file, mark)).sort((a, b) => b.size - a.size);
  const rows = sheets.at(0)?.rows ?? [];
  const width = rows.reduce((most, cells) => Math.max(most, cells.length), 0);
  const head = rows
    .slice(0, HEAD_ROWS)
    .map((cells) => Array.from({ length: width }, (_, at) => cells[at] ?? ""));
  const { row, names, positions, notes } = findHeader(file, head);
  if (sheets.length > 1) {
    notes.push(
      `Of the sheets in ${JSON.stringify(file.name)}, the fullest was read: ${JSON.stringify(sheets[0].name)}.`,
    );
  }
  const body = rows.slice(row + 1).filter((cells) => cells.some(Boolean));
  return {
    names,
    notes,
    // Unless a mark is stated, stored numbers are spelled with a point here, whatever cells of text may show.
    shownDecimal: head.flat().some((cell) => /^-?\d+\.\d+$/.test(cell)) ? "." : undefined,
    rowsAtLeast: body.length,
    read: (columns, batchRows) =>
      batchesOf(body.length, columns, batchRows, ({ name }, start, count) => {
        const position = positions.get(name)!;
        return textColumn(name, count, (index) => body[start + index][position] ?? "");
      }),
  };
}
