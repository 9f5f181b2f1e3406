import type { CategoryColumn } from "@foldfarm/core";
import {
  formatCount,
  openTable,
  statedMissing,
  textsOf,
  type DataFile,
  type RawColumn,
  type RawTable,
  type Reading,
  type TableSource,
} from "@foldfarm/data";
import type { Layout } from "./layout.ts";

export async function openInput(
  file: DataFile,
  { missing, decimal }: Pick<Layout, "missing" | "decimal">,
): Promise<{ source: TableSource; reading: Reading }> {
  const source = await openTable(file, decimal);
  const reading = {
    origin: JSON.stringify(file.name),
    missing: statedMissing(missing),
    statedDecimal: decimal,
    shownDecimal: source.shownDecimal,
  };
  return { source, reading };
}

export function columnNamed(raw: RawTable, name: string | undefined): RawColumn | undefined {
  return raw.columns.find((column) => column.name === name);
}

/** The id column, if there is one, has been read as text. */
export function idsOf(raw: RawTable, id: string | undefined): string[] | undefined {
  const column = columnNamed(raw, id);
  return column && textsOf(column as CategoryColumn);
}

/** Without ids, rows are matched by position, which skipping changes. */
export function emptyRowNotes({ emptyRows }: RawTable, hasIds: boolean, { origin }: Reading): string[] {
  return emptyRows > 0 && !hasIds ? [`Empty rows in ${origin} were skipped: ${formatCount(emptyRows)}.`] : [];
}
