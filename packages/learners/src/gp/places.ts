import { quantile, type Table } from "@foldfarm/core";
import { findFences, sortedSample } from "../dense/scaling.ts";

/** A numeric column is cut into at most this many ranges, each of which a metric can stretch. */
export const RANGES = 16;
/** A place within a range is one of this many steps, so that any place fits in 16 bits. */
export const STEPS = 4095;

/** How a numeric column's values become places. */
interface Axis {
  readonly column: number;
  /** The ends of its ranges, ascending. */
  readonly edges: Float32Array;
  /** Each range's length before any stretching. Over the training rows, these give a deviation of about 1. */
  readonly lengths: Float32Array;
  /** The value that stands in for a missing one. */
  readonly median: number;
}

/** How a table becomes places, fitted on training rows. */
export interface Grid {
  readonly axes: readonly Axis[];
  /** The columns that are compared only for equality: categories, and whether a number is missing. */
  readonly categories: readonly number[];
}

/** Rows on a grid. Both arrays are column-major. */
export interface Places {
  readonly rows: number;
  /** A range's number times `STEPS`, plus the steps into that range. */
  readonly numbers: Uint16Array;
  readonly codes: Int32Array;
}

function edgesOf(sorted: Float32Array): Float32Array {
  const [low, high] = findFences(sorted);
  const inside = sorted.filter((value) => value >= low && value <= high);
  const distinct = inside.filter((value, at) => at === 0 || value !== inside[at - 1]);
  if (distinct.length <= RANGES + 1) return distinct;
  const quantiles = (values: Float32Array, count: number): number[] =>
    Array.from({ length: count + 1 }, (_, at) => values[Math.round((at * (values.length - 1)) / count)]);
  // Where one value is common, several quantiles coincide. The spare edges then go among the other values.
  const edges = new Set(quantiles(inside, RANGES));
  for (const value of quantiles(distinct, RANGES + 2 - edges.size)) edges.add(value);
  return Float32Array.from(edges).sort();
}

function placeOf(edges: Float32Array, value: number): number {
  let range = 0;
  while (range < edges.length - 2 && value > edges[range + 1]) range++;
  const share = (value - edges[range]) / (edges[range + 1] - edges[range]);
  return range * STEPS + Math.round(STEPS * Math.min(Math.max(share, 0), 1));
}

function fitAxis(column: number, values: Float32Array): Axis | undefined {
  const sorted = sortedSample(values);
  const edges = edgesOf(sorted);
  if (edges.length < 2) return undefined;
  // Each row counts towards the two edges that it lies between.
  const shares = new Float64Array(edges.length + 1);
  for (const value of sorted) {
    const place = placeOf(edges, value) / STEPS;
    shares[Math.floor(place)] += (1 - (place % 1)) / sorted.length;
    shares[Math.floor(place) + 1] += (place % 1) / sorted.length;
  }
  // Ranks tame a long tail but distort a straight line, so a range's length is between its width and its share of rows.
  const lengths = Float64Array.from({ length: edges.length - 1 }, (_, range) =>
    Math.sqrt((shares[range] + shares[range + 1]) * Math.sqrt(edges[range + 1] - edges[range])),
  );
  let [position, sum, squares] = [0, 0, 0];
  lengths.forEach((length, range) => {
    position += length;
    sum += shares[range + 1] * position;
    squares += shares[range + 1] * position * position;
  });
  // A rare value would otherwise lie so far out that its rows had no neighbours.
  const deviation = Math.max(Math.sqrt(squares - sum * sum), position / 6);
  return {
    column,
    edges,
    lengths: Float32Array.from(lengths, (length) => length / deviation),
    median: quantile(sorted, 0.5),
  };
}

export function fitGrid({ columns }: Table): Grid {
  const axes = columns.flatMap((source, column) =>
    source.kind === "numeric" ? (fitAxis(column, source.values) ?? []) : [],
  );
  const categories = columns.flatMap((source, column) => {
    const varies =
      source.kind === "category"
        ? source.codes.some((code) => code !== source.codes[0])
        : source.values.some(Number.isNaN) && !source.values.every(Number.isNaN);
    return varies ? [column] : [];
  });
  return { axes, categories };
}

export function placeRows({ axes, categories }: Grid, table: Table, start = 0, rows = table.rows): Places {
  const numbers = new Uint16Array(axes.length * rows);
  axes.forEach(({ column, edges, median }, axis) => {
    const source = table.columns[column];
    if (source.kind !== "numeric") return;
    for (let row = 0; row < rows; row++) {
      const value = source.values[start + row];
      numbers[axis * rows + row] = placeOf(edges, Number.isNaN(value) ? median : value);
    }
  });
  const codes = new Int32Array(categories.length * rows);
  categories.forEach((column, at) => {
    const source = table.columns[column];
    for (let row = 0; row < rows; row++) {
      codes[at * rows + row] =
        source.kind === "category"
          ? source.codes[start + row]
          : Number(Number.isNaN(source.values[start + row]));
    }
  });
  return { rows, numbers, codes };
}

/** The given rows of column-major values, written to `into` with `stride` values from one column to the next. */
export function takeColumns(
  values: ArrayLike<number>,
  valuesStride: number,
  rows: ArrayLike<number>,
  into: Uint16Array | Int32Array,
  stride: number,
): void {
  for (let from = 0, to = 0; from < values.length; from += valuesStride, to += stride)
    for (let at = 0; at < rows.length; at++) into[to + at] = values[from + rows[at]];
}

export function takePlaces(places: Places, rows: ArrayLike<number>): Places {
  const numbers = new Uint16Array((places.numbers.length / places.rows) * rows.length);
  const codes = new Int32Array((places.codes.length / places.rows) * rows.length);
  takeColumns(places.numbers, places.rows, rows, numbers, rows.length);
  takeColumns(places.codes, places.rows, rows, codes, rows.length);
  return { rows: rows.length, numbers, codes };
}
