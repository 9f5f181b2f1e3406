import { stringify } from "csv-stringify/sync";

/** A column to write. NaN becomes a blank cell or a null. */
export interface OutputColumn {
  readonly name: string;
  readonly values: readonly string[] | Int32Array | Float32Array | Float64Array;
}

/** Text is written exactly as given, and numbers with the fewest digits that read back as the same double. */
export function formatCsv(columns: readonly OutputColumn[], { header }: { header: boolean }): string {
  const records = Array.from({ length: columns[0].values.length }, (_, row) =>
    columns.map(({ values }) => (Number.isNaN(values[row]) ? "" : String(values[row]))),
  );
  if (header) records.unshift(columns.map(({ name }) => name));
  // Unquoted, a lone blank cell would be an empty line, and a carriage return would end one.
  return stringify(records, { quoted_empty: columns.length === 1, quoted_match: "\r" });
}
