import { formatCompact, formatNumber } from "@foldfarm/core/format";
import type { CategoryProfile, ColumnProfile, NumericProfile } from "./profile.ts";

const MILLISECONDS_A_DAY = 86_400_000;

export const isNumeric = (column: ColumnProfile): column is NumericProfile => column.kind !== "category";
export const isCategory = (column: ColumnProfile): column is CategoryProfile => column.kind === "category";

/** The features, most informative first; without a target, in the file's order. */
export function rankedFeatures(columns: readonly ColumnProfile[]): ColumnProfile[] {
  const features = columns.filter(({ role }) => role === "feature");
  return features.sort((a, b) => (b.informationGain ?? 0) - (a.informationGain ?? 0));
}

export function largestDrift({ drift }: ColumnProfile): number {
  return Math.max(0, ...drift.map(({ distance }) => distance ?? 0));
}

export function formatValue(
  { kind }: NumericProfile,
  value: number | null | undefined,
  format = formatNumber,
): string {
  if (kind === "number" || typeof value !== "number") return format(value);
  return new Date(value * MILLISECONDS_A_DAY).toISOString().slice(0, 10);
}

export function axisOf(column: NumericProfile): { label: string; tickFormat: (value: number) => string } {
  return { label: column.name, tickFormat: (value) => formatValue(column, value, formatCompact) };
}
