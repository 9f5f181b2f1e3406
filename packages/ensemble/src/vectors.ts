import { factorCholesky, solveLower, solveUpper } from "@foldfarm/core";

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function dot(a: Float64Array, b: Float64Array): number {
  // Four independent sums let the processor overlap the additions.
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let at = 0;
  for (const end = a.length - 3; at < end; at += 4) {
    first += a[at] * b[at];
    second += a[at + 1] * b[at + 1];
    third += a[at + 2] * b[at + 2];
    fourth += a[at + 3] * b[at + 3];
  }
  for (; at < a.length; at++) first += a[at] * b[at];
  return first + second + third + fourth;
}

/**
 * The weighted sum of columns. Each element of the result depends only on the same element of each column.
 */
export function mix(
  columns: readonly Float64Array[],
  weights: ArrayLike<number>,
  into: Float64Array = new Float64Array(columns[0].length),
): Float64Array {
  into.fill(0);
  const used = range(columns.length).filter((column) => weights[column] !== 0);
  // Adding two columns in each pass halves the reads and writes of `into`.
  for (let next = 0; next < used.length; next += 2) {
    const isPair = next + 1 < used.length;
    const a = columns[used[next]];
    const b = columns[used[isPair ? next + 1 : next]];
    const aWeight = weights[used[next]];
    const bWeight = isPair ? weights[used[next + 1]] : 0;
    for (let at = 0; at < into.length; at++) into[at] += aWeight * a[at] + bWeight * b[at];
  }
  return into;
}

/** The dot product of every pair of columns, with each element weighted by `weights`. */
export function gram(columns: readonly Float64Array[], weights?: Float64Array): number[][] {
  const products = columns.map(() => new Float64Array(columns.length));
  const spare = new Float64Array(weights?.length ?? 0);
  columns.forEach((column, a) => {
    const weighted = weights ? multiply(column, weights, spare) : column;
    for (let b = 0; b <= a; b++) products[a][b] = products[b][a] = dot(weighted, columns[b]);
  });
  return products.map((row) => [...row]);
}

export function multiply(
  a: Float64Array,
  b: Float64Array,
  into: Float64Array = new Float64Array(a.length),
): Float64Array {
  for (let at = 0; at < a.length; at++) into[at] = a[at] * b[at];
  return into;
}

/** Row-major values with `shifts[column]` added to each column, in place. */
export function shiftColumns(values: Float64Array, shifts: readonly number[]): Float64Array {
  for (let column = 0; column < shifts.length; column++) {
    const shift = shifts[column];
    for (let at = column; at < values.length; at += shifts.length) values[at] += shift;
  }
  return values;
}

/**
 * Solves a small positive-definite system by Cholesky factorisation. Core's `factorCholesky` adds the same
 * terms in another order, so using it here would change the last digits of every stacked blend.
 */
export function solve(matrix: readonly number[][], right: readonly number[]): number[] {
  // Rounding can leave a pivot of identical members at or below zero.
  const factor = factorCholesky(
    Float64Array.from(matrix.flat()),
    right.length,
    (pivot, row) => Math.max(pivot, matrix[row][row] * 1e-12) || 1,
  );
  return [...solveUpper(factor, solveLower(factor, Float64Array.from(right)))];
}

export function areEqual(a: Float64Array, b: Float64Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return a.length === b.length;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function evenWeights(length: number): number[] {
  return new Array<number>(length).fill(1 / length);
}

/** Items from the highest key to the lowest, NaN last, ties in their given order. */
export function highestFirst<Item>(items: readonly Item[], key: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, key: key(item) }))
    .sort((a, b) => Number(Number.isNaN(a.key)) - Number(Number.isNaN(b.key)) || b.key - a.key || 0)
    .map(({ item }) => item);
}

export function cached<Key, Value>(known: Map<Key, Value>, key: Key, compute: () => Value): Value {
  const value = known.get(key) ?? compute();
  known.set(key, value);
  return value;
}
