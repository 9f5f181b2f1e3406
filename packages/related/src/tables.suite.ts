import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CategoryColumn, Column } from "@foldfarm/core";
import { formatCsv, openTable, statedMissing, textColumn, textsOf, typeColumn } from "@foldfarm/data";
import { afterAll } from "vitest";
import { fitRelated, type FittedRelated } from "./fit.ts";
import { RelatedFiles } from "./from-files.ts";
import { mainQuantity, type OpenTable, type StatedTable, type TrainingTable } from "./inputs.ts";
import { momentColumn } from "./later-rows.ts";
import type { RelatedLayout } from "./layout.ts";
import type { MomentHints } from "./moment.ts";

export type Row = Record<string, string | number>;
/** Each column's values, by its name. A category's values are its levels. */
export type Values = Record<string, (number | string)[]>;

const folder = mkdtempSync(join(tmpdir(), "foldfarm-related-"));
afterAll(() => rmSync(folder, { recursive: true }));

export const reading = { origin: '"train.csv"', missing: statedMissing([]) };

/** The date so many days after the start of 2024. */
export const day = (days: number): string => new Date(Date.UTC(2024, 0, 1 + days)).toISOString().slice(0, 10);

async function open(rows: readonly Row[]): Promise<OpenTable> {
  const file = { path: join(folder, "orders.csv"), name: "orders.csv" };
  const columns = Object.keys(rows[0]).map((name) => ({
    name,
    values: rows.map((row) => String(row[name])),
  }));
  writeFileSync(file.path, formatCsv(columns, { header: true }));
  return { file, source: await openTable(file), reading: { ...reading, origin: '"orders.csv"' } };
}

function mainTable(rows: readonly Row[]): TrainingTable {
  const columns = Object.keys(rows[0]).map((name) =>
    textColumn(name, rows.length, (row) => String(rows[row][name])),
  );
  const quantities = columns
    .filter(({ name }) => name !== "customer")
    .flatMap((raw) => mainQuantity(raw, typeColumn(raw, reading), reading, false) ?? []);
  const keyColumns = new Map<string, CategoryColumn>(columns.map((column) => [column.name, column]));
  return {
    origin: reading.origin,
    names: [...keyColumns.keys()],
    rows: rows.length,
    keyColumns,
    targets: ["churned"],
    quantities,
  };
}

export function valuesOf(columns: readonly Column<Float64Array>[]): Values {
  return Object.fromEntries(
    columns.map((column) => [column.name, column.kind === "numeric" ? [...column.values] : textsOf(column)]),
  );
}

/** Fits one related table, "orders", whose key is "customer" unless the settings say otherwise. */
export async function fit(
  main: readonly Row[],
  orders: readonly Row[],
  settings: Partial<StatedTable["settings"]> = {},
  hints: MomentHints = {},
): Promise<FittedRelated & { values: Values; said: string }> {
  const all = { name: "orders", key: "customer", ...settings };
  const stated = { ...(await open(orders)), settings: all, matches: [all.key].flat() };
  const fitted = await fitRelated(mainTable(main), [stated], hints);
  return {
    ...fitted,
    values: valuesOf(fitted.columns.map(({ column }) => column)),
    said: fitted.notes.join("\n"),
  };
}

/** The columns that later rows get under a fitted layout. */
export async function apply(
  layout: RelatedLayout,
  rows: readonly Row[],
  orders: readonly Row[],
): Promise<{ values: Values; said: string }> {
  const files = await RelatedFiles.read(layout, [await open(orders)]);
  const main = mainTable(rows);
  const moments = main.quantities.find(({ name }) => name === momentColumn(layout)?.name)?.values;
  return {
    values: valuesOf(await files.columnsFor(main, moments)),
    said: files.notes('"test.csv"').join("\n"),
  };
}
