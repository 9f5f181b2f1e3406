import { unreadable, type DataFile } from "../file.ts";
import { parseNumber } from "../typing/numbers.ts";

/** The first rows of a file, as trimmed text. */
export type Head = readonly (readonly string[])[];

const MOST_TITLE_ROWS = 30;

export function commonest(values: readonly number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  let best = { value: 0, count: 0 };
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > best.count) best = { value, count };
  }
  return best;
}

const isFilled = (cell: string): boolean => cell !== "";
const isNumber = (cell: string): boolean => parseNumber(cell, ".") !== undefined;
const extent = (row: readonly string[]): number => row.findLastIndex(isFilled) + 1;

/** Titles fill few cells. One that fills many is known by a longer row of names below it. */
function findHeaderRow(head: Head): number {
  const fullest = Math.max(...head.map((row) => row.filter(isFilled).length));
  const usualLength = commonest(head.filter(extent).map((row) => row.length)).value;
  let header = head.findIndex((row) => row.filter(isFilled).length > Math.min(fullest, usualLength) / 2);
  for (let row = header + 1; row < Math.min(head.length, MOST_TITLE_ROWS); row++) {
    if (head[row].length !== usualLength || extent(head[row]) <= extent(head[header])) continue;
    if (head[row].some(isNumber)) break;
    header = row;
  }
  return header;
}

/** Trims names, and gives blank ones the names that pandas does. */
export function cleanNames(file: DataFile, cells: readonly string[]): string[] {
  const names = cells.map((cell, index) => cell.trim().normalize() || `Unnamed: ${index}`);
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name)) throw unreadable(file, `two columns are named ${JSON.stringify(name)}. Rename one.`);
    seen.add(name);
  }
  return names;
}

export interface Header {
  readonly row: number;
  readonly names: string[];
  /** Where each named column is in a row. Columns with neither a name nor values have no place here. */
  readonly positions: ReadonlyMap<string, number>;
  readonly notes: string[];
}

export function findHeader(file: DataFile, head: Head): Header {
  if (!head.some(extent)) throw unreadable(file, "it is empty. Give a table with a header and rows.");
  const row = findHeaderRow(head);
  const cells = head[row];
  // Whole numbers can be names: pandas numbers its columns, and people number their models.
  if (cells.filter(isFilled).every(isNumber) && cells.some((cell) => /[.,]/.test(cell))) {
    throw unreadable(file, `row ${row + 1} holds numbers where the columns' names belong. Add a header.`);
  }
  const positions = new Map(
    cleanNames(file, cells)
      .map((name, position) => [name, position] as const)
      .filter(([, position]) => head.some((other, index) => index >= row && other[position])),
  );
  const hasTitle = head.slice(0, row).some(extent);
  const notes = hasTitle
    ? [`The header of ${JSON.stringify(file.name)} is row ${row + 1}; rows above it were skipped.`]
    : [];
  return { row, names: [...positions.keys()], positions, notes };
}
