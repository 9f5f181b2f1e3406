import { derivedName } from "../transforms/transform.ts";

/** The kinds of column that are made from text. Each column's name starts with its kind. */
export const TEXT_COLUMN_KINDS = ["textScore", "textSummary", "textEmbedding", "textStyle"] as const;
export type TextColumnKind = (typeof TEXT_COLUMN_KINDS)[number];

export function textColumnName(kind: TextColumnKind, source: string, ...labels: readonly string[]): string {
  return derivedName(kind, source, ...labels);
}

/** Whether a column was made from this text, and from nothing else. */
export function isMadeFromText(column: string, text: string): boolean {
  return TEXT_COLUMN_KINDS.some(
    (kind) => column === `${kind}(${text})` || column.startsWith(`${kind}(${text}, `),
  );
}
