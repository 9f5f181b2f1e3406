import { csvFormatValue } from "d3-dsv";
import { guardFormula } from "./formula-guard.ts";

/** A column to write. NaN becomes a blank cell or a null. */
export interface OutputColumn {
  readonly name: string;
  readonly values: readonly string[] | Int32Array | Float32Array | Float64Array;
  /** In CSV, what to write exactly as given even if it looks like a formula: the name alone, or the values too. */
  readonly verbatim?: "name" | "all";
}

function formatCell(value: string | number, isVerbatim: boolean): string {
  if (typeof value === "string") return csvFormatValue(isVerbatim ? value : guardFormula(value));
  return Number.isNaN(value) ? "" : String(value);
}

/**
 * Text that a spreadsheet would run as a formula gets an apostrophe in front, and other text is written as given.
 * Numbers have the fewest digits that read back as the same double.
 */
export function formatCsv(columns: readonly OutputColumn[], { header }: { header: boolean }): string {
  const lines = header
    ? [columns.map(({ name, verbatim }) => formatCell(name, verbatim !== undefined)).join(",")]
    : [];
  for (let row = 0; row < columns[0].values.length; row++) {
    // Unquoted, a lone blank cell would be an empty line, which readers skip.
    lines.push(
      columns.map(({ values, verbatim }) => formatCell(values[row], verbatim === "all")).join(",") || '""',
    );
  }
  return [...lines, ""].join("\n");
}
