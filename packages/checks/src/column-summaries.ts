import { type Column, gather, type Table } from "@foldfarm/core";
import { countGroups, total } from "./statistics/association.ts";
import { sampleRows } from "./statistics/sample.ts";

const QUANTILES = 100;
const SAMPLE = { least: 500, most: 10_000, cells: 1_000_000 };

interface NumberSummary {
  readonly low: number;
  readonly high: number;
  /** Evenly spaced quantiles of a sample of the values: the middle value of each equal part. */
  readonly quantiles: Float32Array;
  /** How many values that sample had. */
  readonly sampled: number;
}

export type ColumnSummary = { readonly name: string; readonly missing: number } & (
  NumberSummary | { readonly levelCounts: Float64Array }
);

/**
 * Summaries of the training columns, for comparing new rows with. They are saved with a model, and their size
 * does not grow with the number of rows.
 */
export interface ColumnSummaries {
  readonly rows: number;
  readonly columns: readonly ColumnSummary[];
}

/** How many rows of a table of this width are enough to compare distributions. */
export function sampleSize(width: number): number {
  return Math.floor(Math.max(Math.min(SAMPLE.most, SAMPLE.cells / width), SAMPLE.least));
}

function summarise(column: Column, sample: Uint32Array): ColumnSummary {
  const { name } = column;
  if (column.kind === "category") {
    const levelCounts = countGroups({ codes: column.codes, count: column.levels.length });
    return { name, missing: column.codes.length - total(levelCounts), levelCounts };
  }
  const { values } = column;
  let [low, high, missing] = [Infinity, -Infinity, 0];
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value < low) low = value;
    if (value > high) high = value;
    if (Number.isNaN(value)) missing++;
  }
  const sorted = gather(values, sample)
    .filter((value) => !Number.isNaN(value))
    .sort();
  const count = Math.min(QUANTILES, sorted.length);
  const quantiles = new Float32Array(count).map(
    (_, at) => sorted[Math.floor(((at + 0.5) * sorted.length) / count)],
  );
  return { name, missing, low, high, quantiles, sampled: sorted.length };
}

export function summariseColumns({ rows, columns }: Table): ColumnSummaries {
  const sample = sampleRows(rows, sampleSize(columns.length));
  return { rows, columns: columns.map((column) => summarise(column, sample)) };
}
