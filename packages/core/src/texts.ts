import { hashText } from "./hash-rows.ts";
import type { NumericColumn, Table } from "./table.ts";

/** Every text that some row of the table has, in any of its text columns. */
export function distinctTexts({ texts = [] }: Table): Set<string> {
  const found = new Set<string>();
  for (const { codes, levels } of texts) for (const code of codes) if (code >= 0) found.add(levels[code]);
  return found;
}

/**
 * A column of hashes for each text that is not also a category. Each table numbers its texts in its own way, so
 * rows are compared by these.
 */
export function textHashes({ columns, texts = [] }: Table): NumericColumn<Float64Array>[] {
  return texts
    .filter(({ name }) => !columns.some((column) => column.name === name))
    .map(({ name, codes, levels }) => {
      const hashes = levels.map(hashText);
      return {
        kind: "numeric",
        name,
        values: Float64Array.from(codes, (code) => (code < 0 ? NaN : hashes[code])),
      };
    });
}
