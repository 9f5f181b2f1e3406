import { createRng, type Column, type Rng, type Table } from "@foldfarm/core";
import type { Dataset } from "../learner.ts";

export const tableOf = (rows: number, ...columns: Column[]): Table => ({ rows, columns });

export function category(codes: ArrayLike<number>, levels: number): Column {
  return {
    kind: "category",
    name: "category",
    codes: Int32Array.from(codes),
    levels: Array.from({ length: levels }, (_, level) => `level ${level}`),
  };
}

/** Synthetic rows. `draw` gives a row's target and then its values, which `columnsOf` makes into columns. */
export function drawRows(
  rows: number,
  seed: number,
  draw: (rng: Rng) => number[],
  columnsOf: (values: number[], index: number) => Column,
): Dataset {
  const rng = createRng(seed);
  const drawn = Array.from({ length: rows }, () => draw(rng));
  const [target, ...columns] = drawn[0].map((_, index) => drawn.map((row) => row[index]));
  return { features: { rows, columns: columns.map(columnsOf) }, target: Float64Array.from(target) };
}

export const numbers = (values: ArrayLike<number>, index = 0): Column => ({
  kind: "numeric",
  name: `x${index}`,
  values: Float32Array.from(values),
});

export const meanOf = (values: Float64Array): number =>
  values.reduce((sum, value) => sum + value) / values.length;

export const rootMeanSquare = (predictions: Float64Array, target: Float64Array): number =>
  Math.sqrt(meanOf(predictions.map((value, row) => (value - target[row]) ** 2)));
