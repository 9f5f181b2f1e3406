import { presentOrder } from "@foldfarm/checks/statistics";
import {
  allRows,
  type CategoryColumn,
  type Column,
  type NumericColumn,
  type RowIndices,
} from "@foldfarm/core";

/** One value at which a column's effect is measured. */
export interface GridPoint {
  readonly value: number | string | null;
  /** The rows that have this value, or one near it. */
  readonly rows: RowIndices;
  /** A row that has exactly this value. */
  readonly example: number;
}

export const MOST_QUANTILES = 20;
const MOST_LEVELS = 12;
/** Missing values get a point of their own if this share of the rows has none. */
const LEAST_MISSING_SHARE = 0.01;

/** Every value of a column that has few. Otherwise the middles of equally full stretches, merged where they are equal. */
function numberPoints({ values }: NumericColumn<Float64Array>): GridPoint[] {
  const order = presentOrder(values);
  const changes = [...order.keys()].filter((at) => at === 0 || values[order[at]] !== values[order[at - 1]]);
  const starts =
    changes.length <= MOST_QUANTILES
      ? changes
      : Array.from({ length: MOST_QUANTILES }, (_, at) => Math.floor((at * order.length) / MOST_QUANTILES));
  const points: (GridPoint & { start: number })[] = [];
  starts.forEach((own, at) => {
    const end = starts.at(at + 1) ?? order.length;
    const example = order[(own + end) >> 1];
    const start = points.at(-1)?.value === values[example] ? points.pop()!.start : own;
    points.push({ value: values[example], rows: order.subarray(start, end), example, start });
  });
  return points;
}

/** The commonest levels. */
function levelPoints({ codes, levels }: CategoryColumn): GridPoint[] {
  const rowsOf = levels.map((): number[] => []);
  codes.forEach((code, row) => code >= 0 && rowsOf[code].push(row));
  return levels
    .map((value, code) => ({ value, rows: Uint32Array.from(rowsOf[code]), example: rowsOf[code][0] }))
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => b.rows.length - a.rows.length)
    .slice(0, MOST_LEVELS);
}

export function gridOf(column: Column<Float64Array>): GridPoint[] {
  const [points, rows, isMissing] =
    column.kind === "numeric"
      ? [numberPoints(column), column.values.length, (row: number) => Number.isNaN(column.values[row])]
      : [levelPoints(column), column.codes.length, (row: number) => column.codes[row] < 0];
  const missing = allRows(rows).filter(isMissing);
  if (missing.length < LEAST_MISSING_SHARE * rows) return points;
  return [...points, { value: null, rows: missing, example: missing[0] }];
}
