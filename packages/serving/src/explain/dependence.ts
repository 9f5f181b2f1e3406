import { rounded } from "@foldfarm/checks/statistics";
import { allRows, type Column, mean, outputOf } from "@foldfarm/core";
import { MILLISECONDS_A_DAY } from "@foldfarm/data";
import type { Dependence } from "@foldfarm/formats";
import { gridOf, type GridPoint } from "./grid.ts";
import type { PredictSwapped } from "./importance.ts";

export interface DependenceRequest {
  readonly name: string;
  /** Its place among the user's columns. */
  readonly column: number;
  /** The source column whose values are shown. For a child table's column, that is one of its aggregates. */
  readonly shown: Column<Float64Array>;
  readonly isDate: boolean;
  /** How many of the pool's rows are averaged at each point. */
  readonly rows: number;
  readonly outputs: readonly number[];
}

function isoDate(days: number): string {
  return new Date(Math.round(days * MILLISECONDS_A_DAY)).toISOString().replace("T00:00:00.000Z", "");
}

/** How strongly a column's values go with the predictions: the size of the correlation, over the rows that have one. */
function association(column: Column<Float64Array>, predicted: Float64Array): number {
  if (column.kind !== "numeric") return 0;
  const rows = [...predicted.keys()].filter((row) => !Number.isNaN(column.values[row]));
  const [xs, ys] = [column.values, predicted].map((all) => {
    const centre = mean(rows.map((row) => all[row]));
    return rows.map((row) => all[row] - centre);
  });
  const product = (a: number[], b: number[]): number => mean(a.map((value, at) => value * b[at]));
  return Math.abs(product(xs, ys)) / Math.sqrt(product(xs, xs) * product(ys, ys)) || 0;
}

/** Of a column's aggregates, the one that goes most closely with the predictions. */
export function leadingSource(
  sources: readonly Column<Float64Array>[],
  predicted: Float64Array,
): Column<Float64Array> {
  const strengths = sources.map((column) => association(column, predicted));
  return sources[strengths.indexOf(Math.max(...strengths))];
}

/** A column's partial dependence. Undefined if the rows have only one value in it. */
export async function dependenceOf(
  { name, column, shown, isDate, rows, outputs }: DependenceRequest,
  predictSwapped: PredictSwapped,
): Promise<Dependence | undefined> {
  const grid = gridOf(shown);
  if (grid.length < 2) return undefined;
  const isAggregate = shown.name !== name;
  const pooled = shown.kind === "numeric" ? shown.values.length : shown.codes.length;
  // One row's other aggregates would be an accident of that row, so they come from all the rows near the value.
  const donorFor = ({ rows: near, example }: GridPoint, row: number): number =>
    isAggregate ? near[Math.floor((row * near.length) / rows)] : example;
  const own = allRows(grid.length * rows).map((at) => at % rows);
  const donors = own.map((row, at) => donorFor(grid[Math.floor(at / rows)], row));
  const predicted = await predictSwapped(own, column, donors);
  const byOutput = outputs.map((output) => outputOf(predicted.values, predicted.outputs, output));
  const points = grid.map(({ value, rows: near }, at) => ({
    value: isDate && typeof value === "number" ? isoDate(value) : value,
    share: rounded(near.length / pooled, 3),
    predictions: byOutput.map((values) => rounded(mean(values.subarray(at * rows, (at + 1) * rows)), 8)),
  }));
  const kind = isDate ? "date" : shown.kind === "numeric" ? "number" : "category";
  return { name, ...(isAggregate && { aggregate: shown.name }), kind, points };
}
