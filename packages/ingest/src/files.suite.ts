import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { columnSettings, type Table } from "@foldfarm/core";
import type { DataFile } from "@foldfarm/data";
import { parseRecipes } from "@foldfarm/features";
import { afterAll } from "vitest";
import { applyLayout } from "./apply.ts";
import type { Layout } from "./layout.ts";
import { convertRecords } from "./records.ts";
import { prepareTraining, type PreparedTraining } from "./training.ts";

const folder = mkdtempSync(join(tmpdir(), "foldfarm-prepare-"));
afterAll(() => rmSync(folder, { recursive: true }));
let saved = 0;

/** As in the store, the path says nothing of the format. */
export function save(content: string | Uint8Array, name = "table.csv"): DataFile {
  const path = join(folder, `[${saved++}]'`);
  writeFileSync(path, content);
  return { path, name };
}

export function csvOf(columns: Record<string, readonly unknown[]>): string {
  const cells = Object.values(columns);
  return [Object.keys(columns), ...cells[0].map((_, row) => cells.map((values) => values[row]))].join("\n");
}

export const times = <Value>(rows: number, valueAt: (row: number) => Value): Value[] =>
  Array.from({ length: rows }, (_, row) => valueAt(row));

export function prepare(
  file: DataFile | string,
  {
    recipes = [],
    metric,
    ...settings
  }: { recipes?: Record<string, unknown>[]; metric?: string; [key: string]: unknown } = {},
): Promise<PreparedTraining> {
  const columns = columnSettings.parse({ target: "y", ...settings });
  return prepareTraining(typeof file === "string" ? save(file) : file, {
    columns,
    recipes: parseRecipes(recipes),
    metric,
  });
}

/** Numbers, or levels with undefined for missing, by column name. */
export function cellsOf({ columns }: Table): Record<string, (number | string | undefined)[]> {
  return Object.fromEntries(
    columns.map((column) => [
      column.name,
      column.kind === "numeric"
        ? [...column.values]
        : Array.from(column.codes, (code) => column.levels[code]),
    ]),
  );
}

/** The features of rows in memory, as a loaded model makes them. */
export async function prepareRecords(
  records: readonly Record<string, unknown>[],
  layout: Layout,
): Promise<Table> {
  return applyLayout(layout, await convertRecords(records, layout));
}
