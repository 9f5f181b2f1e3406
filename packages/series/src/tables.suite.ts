import type { Column, Table, Target } from "@foldfarm/core";

/** Days since 1970. */
export const dayOf = (date: string): number => Date.parse(date) / 86_400_000;

export const range = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

/** A table of features from records. Text becomes a category. */
export function tableOf(records: readonly Readonly<Record<string, number | string>>[]): Table {
  const columns = Object.keys(records[0]).map((name): Column => {
    const cells = records.map((record) => record[name]);
    if (typeof cells[0] === "number")
      return { kind: "numeric", name, values: Float32Array.from(cells, Number) };
    const levels = [...new Set(cells.map(String))].sort();
    return {
      kind: "category",
      name,
      levels,
      codes: Int32Array.from(cells, (cell) => levels.indexOf(String(cell))),
    };
  });
  return { rows: records.length, columns };
}

export function regression(values: readonly number[], outputs = ["y"]): Target {
  return { task: { kind: "regression", outputs }, values: Float64Array.from(values) };
}

export function valuesOf({ columns }: Table, name: string): number[] {
  const column = columns.find((candidate) => candidate.name === name);
  if (column?.kind !== "numeric") throw new Error(`There is no numeric column "${name}".`);
  return [...column.values];
}
