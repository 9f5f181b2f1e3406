import type { CategoryColumn } from "@foldfarm/core";
import {
  canonicalLevel,
  compareText,
  countLevels,
  isMissingNumber,
  parseNumber,
  type Reading,
  unguardFormula,
} from "@foldfarm/data";

/** Labels such as 1 and 1.0, or True and true, are one class. */
export const labelKey = (label: string | number | boolean): string =>
  canonicalLevel(unguardFormula(String(label)).trim());

export function numberOf(label: string): number | undefined {
  return parseNumber(label, ".");
}

/**
 * The distinct labels, each in its commonest spelling: in numeric order if all are numbers, else by code point.
 * "NA" and its like mean missing among numbers; among words they are labels, as "None" is among kinds of fault.
 */
export function findLabels(column: CategoryColumn, { missing }: Reading): string[] {
  const counts = countLevels(column);
  const spellings = new Map<string, { text: string; count: number }>();
  column.levels.forEach((level, code) => {
    const [text, count] = [level.trim(), counts[code]];
    if (text === "" || missing.has(text) || count <= (spellings.get(labelKey(text))?.count ?? 0)) return;
    spellings.set(labelKey(text), { text, count });
  });
  const labels = [...spellings.values()].map(({ text }) => text);
  const clear = labels.filter((label) => !isMissingNumber(label));
  const isNumeric = clear.length > 1 && clear.every((label) => numberOf(label) !== undefined);
  if (!isNumeric) return labels.sort(compareText);
  const numbers = new Map(clear.map((label) => [label, numberOf(label)!]));
  return clear.sort((a, b) => numbers.get(a)! - numbers.get(b)! || compareText(a, b));
}

/** How many rows have each of `labels`, in any of its spellings. */
export function countLabels(column: CategoryColumn, labels: readonly string[]): number[] {
  const rows = new Map<string, number>();
  countLevels(column).forEach((count, code) => {
    const key = labelKey(column.levels[code]);
    rows.set(key, (rows.get(key) ?? 0) + count);
  });
  return labels.map((label) => rows.get(labelKey(label)) ?? 0);
}
