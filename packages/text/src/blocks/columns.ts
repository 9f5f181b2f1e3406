import { type Column, quantile, type Table } from "@foldfarm/core";
import { type FeatureMatrix, MatrixBuilder, type SparseMatrix } from "../sparse/matrix.ts";

/** How a table's numbers and categories join its text in a linear model. */
export interface ColumnCoding {
  /** For each column, the values between which a number's effect is a straight line. A category has none. */
  readonly knots: readonly (readonly number[])[];
}

const KNOT_SHARES = [0, 0.02, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 0.98, 1];
/** With a larger weight, a category of many levels is overfitted at the penalty that suits the text. */
const CATEGORY_WEIGHT = 0.35;
/** Gives a number about the weight of one text. */
const SLOPE_WEIGHT = 0.25;
/** Beyond so many columns each one weighs less, so that together they do not drown the text. */
const FULL_WEIGHT_COLUMNS = 8;

function knotsOf(column: Column): number[] {
  if (column.kind === "category") return [];
  const sorted = column.values.filter((value) => !Number.isNaN(value)).sort();
  return sorted.length === 0 ? [] : [...new Set(KNOT_SHARES.map((share) => quantile(sorted, share)))];
}

export function fitColumnCoding({ columns }: Table): ColumnCoding {
  return { knots: columns.map(knotsOf) };
}

/** A column's first state is a missing value. Its levels or its knots follow. */
function stateCount(column: Column, knots: readonly number[]): number {
  return 1 + (column.kind === "category" ? column.levels.length : knots.length);
}

/** A number is shared between the two knots around it. */
function addNumber(
  builder: MatrixBuilder,
  first: number,
  value: number,
  knots: readonly number[],
  weight: number,
): void {
  if (Number.isNaN(value) || knots.length === 0) return builder.add(first, weight);
  let above = 0;
  while (above < knots.length && knots[above] <= value) above++;
  if (above === 0 || above === knots.length) return builder.add(first + Math.max(above, 1), weight);
  const share = (value - knots[above - 1]) / (knots[above] - knots[above - 1]);
  builder.add(first + above, weight * (1 - share));
  builder.add(first + above + 1, weight * share);
}

function statesOf(table: Table, { knots }: ColumnCoding, kind: Column["kind"]): SparseMatrix {
  const weight =
    (kind === "category" ? CATEGORY_WEIGHT : 1) *
    Math.min(1, Math.sqrt(FULL_WEIGHT_COLUMNS / table.columns.length));
  const builder = new MatrixBuilder();
  let width = 0;
  const placed = table.columns.flatMap((column, at) => {
    if (column.kind !== kind) return [];
    const first = width;
    width += stateCount(column, knots[at]);
    return [{ column, first, own: knots[at] }];
  });
  for (let row = 0; row < table.rows; row++) {
    for (const { column, first, own } of placed) {
      if (column.kind === "category") builder.add(first + 1 + column.codes[row], weight);
      else addNumber(builder, first, column.values[row], own, weight);
    }
    builder.endRow();
  }
  return builder.finish(width);
}

/** Knots by features. A feature is the rise from one knot to the next, so the penalty favours smooth effects. */
function slopesOf(table: Table, { knots }: ColumnCoding): SparseMatrix {
  const builder = new MatrixBuilder();
  let first = 0;
  for (const { length } of knots.filter((_, at) => table.columns[at].kind === "numeric")) {
    builder.add(first, 1);
    builder.endRow();
    for (let knot = 0; knot < length; knot++) {
      for (let rise = 1; rise < length; rise++)
        builder.add(first + rise, rise <= knot ? SLOPE_WEIGHT : -SLOPE_WEIGHT);
      builder.endRow();
    }
    first += 1 + length;
  }
  return builder.finish(first);
}

/** The features of a table's categories, and those of its numbers. */
export function columnBlocks(table: Table, coding: ColumnCoding): FeatureMatrix[] {
  return [
    [statesOf(table, coding, "category")],
    [statesOf(table, coding, "numeric"), slopesOf(table, coding)],
  ];
}
