import type { Column } from "@foldfarm/core";

type Values = Float64Array | Int32Array;

const valuesOf = (column: Column<Float64Array>): Values =>
  column.kind === "numeric" ? column.values : column.codes;
const areEqual = (a: number, b: number): boolean => a === b || (Number.isNaN(a) && Number.isNaN(b));

/** Equal columns have equal checksums, and others seldom do. */
function checksum(values: Values): number {
  let sum = 0;
  for (let row = 0; row < values.length; row++)
    sum += (Number.isNaN(values[row]) ? 0.37 : values[row]) * (1 + (row % 1021));
  return sum;
}

/** Leaves out columns that are the same in every row, or the same as an earlier column. */
export function withoutRedundant(columns: readonly Column<Float64Array>[]): Column<Float64Array>[] {
  const kept = new Map<number, Values[]>();
  return columns.filter((column) => {
    const values = valuesOf(column);
    if (values.every((value) => areEqual(value, values[0]))) return false;
    const sum = checksum(values);
    const alike = kept.get(sum) ?? [];
    if (alike.some((other) => values.every((value, row) => areEqual(value, other[row])))) return false;
    kept.set(sum, [...alike, values]);
    return true;
  });
}
