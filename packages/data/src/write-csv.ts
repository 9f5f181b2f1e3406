import { csvFormatValue } from "d3-dsv";

/** A column to write. NaN becomes a blank cell or a null. */
export interface OutputColumn {
  readonly name: string;
  readonly values: readonly string[] | Int32Array | Float32Array | Float64Array;
}

function formatCell(value: string | number): string {
  if (typeof value === "string") return csvFormatValue(value);
  return Number.isNaN(value) ? "" : String(value);
}

/** Text is written exactly as given, and numbers with the fewest digits that read back as the same double. */
export function formatCsv(columns: readonly OutputColumn[], { header }: { header: boolean }): string {
  const lines = header ? [columns.map(({ name }) => csvFormatValue(name)).join(",")] : [];
  for (let row = 0; row < columns[0].values.length; row++) {
    // Unquoted, a lone blank cell would be an empty line, which readers skip.
    lines.push(columns.map(({ values }) => formatCell(values[row])).join(",") || '""');
  }
  return [...lines, ""].join("\n");
}
