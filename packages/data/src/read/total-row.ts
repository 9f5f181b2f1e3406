import { unreadable, type DataFile } from "../file.ts";
import type { RawTable } from "./source.ts";

const TOTAL = /^((grand|sub) ?)?totals?:?$/i;

/** A spreadsheet's sums would pass for a row, and an extreme one. Their label gives them away. */
export function refuseTotalRow(file: DataFile, { rows, columns }: RawTable): void {
  for (const column of columns) {
    if (column.kind === "numeric") continue;
    const code = column.codes[rows - 1];
    const label = column.levels[code]?.trim() ?? "";
    if (!TOTAL.test(label) || rows === 1 || column.codes.indexOf(code) < rows - 1) continue;
    throw unreadable(
      file,
      `its last row has ${JSON.stringify(label)} in column ${JSON.stringify(column.name)}, so it seems to sum ` +
        `the others. Remove it or, if it is a row like them, move it up.`,
    );
  }
}
