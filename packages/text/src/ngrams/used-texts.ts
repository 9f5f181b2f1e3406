import type { TextColumn } from "@foldfarm/core";
import { KeyIndex } from "./key-index.ts";
import { indicatorMatrix, type SparseMatrix } from "../sparse/matrix.ts";

/**
 * The distinct texts that the rows have, in the order of their first rows, and a matrix of rows by those texts. A
 * fold shares its `levels` with the rest of its table, and nothing that is fitted on the fold may depend on the others.
 */
export function usedTexts({ codes, levels }: Pick<TextColumn, "codes" | "levels">): {
  texts: string[];
  rows: SparseMatrix;
} {
  const used = new KeyIndex();
  const textOfRow = codes.map((code) => (code < 0 ? -1 : used.add(code)));
  return {
    texts: Array.from(used.keys, (code) => levels[code]),
    rows: indicatorMatrix(textOfRow, used.size),
  };
}
