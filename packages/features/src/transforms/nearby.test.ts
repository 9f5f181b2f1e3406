import { expect, test } from "vitest";
import {
  category,
  cellsOf,
  drawer,
  fit,
  namesOf,
  numbers,
  regression,
  tableOf,
  targetOf,
} from "./examples.suite.ts";
import { applyTransforms } from "./fit.ts";

const [ROWS, SHOPS] = [4000, 10];

/** Synthetic visits. Each shop's target wanders over time in its own way, and `age` says nothing. */
function visits(seed: number, strength = 1) {
  const { rng, each, codes, normals } = drawer(ROWS, seed);
  const [shop, time] = [
    codes(SHOPS),
    each((row) => (row % 50 === 0 ? NaN : Math.fround(100 * rng.uniform()))),
  ];
  const truth = each((row) => Math.sin((time[row] || 0) * (0.8 + shop[row] / 10) + shop[row]));
  const values = truth.map((value) => strength * value + rng.normal() / 2);
  const table = tableOf(category("shop", shop, SHOPS + 1), numbers("time", time), numbers("age", normals()));
  return { shop, time, truth, values, table };
}

const meanSquare = (a: number[], b: number[]) =>
  a.reduce((sum, x, at) => sum + (x - b[at]) ** 2, 0) / a.length;

test("finds the group and column in which neighbours agree, and serves training and new rows alike", () => {
  const [train, later] = [visits(1), visits(2)];
  const { features, fitted } = fit(
    [{ nearby: { count: 1 } }],
    train.table,
    targetOf(regression, train.values),
  );
  const [rows, mean] = namesOf(features).slice(3);
  expect(rows).toMatch(/^nearby\(shop, time, ±[\d.]+, rows\)$/);
  const errors = [
    meanSquare(cellsOf(features, mean), train.truth),
    meanSquare(cellsOf(applyTransforms(fitted, later.table), mean), later.truth),
  ];
  // The overall mean would miss by 0.5.
  expect(Math.max(...errors)).toBeLessThan(0.15);
  expect(errors[0] / errors[1]).toBeCloseTo(1.1, 0.5);
});

test("gives the weighted sums that a plain search of the rows does", () => {
  const [train, later] = [visits(3), visits(4)];
  const weights = train.shop.map((_, row) => 0.5 + (row % 2));
  const { features, fitted } = fit(
    [{ nearby: { count: 1 } }],
    train.table,
    targetOf(regression, train.values, weights),
  );
  const [rows, mean] = namesOf(features).slice(3);
  const [{ from, to }] = fitted[0].derive[0].state.windows;
  later.shop[1] = SHOPS;
  const table = applyTransforms(
    fitted,
    tableOf(category("shop", later.shop), ...later.table.columns.slice(1)),
  );
  const overall = train.values.reduce((sum, value, row) => sum + value * weights[row], 0) / ROWS;
  // Row 0 has no time, and row 1 is of a new shop.
  for (let row = 0; row < 40; row++) {
    const near = [...weights.keys()].filter((other) => {
      const gap = train.time[other] - later.time[row];
      return train.shop[other] === later.shop[row] && gap > from && gap <= to;
    });
    const weight = near.reduce((sum, other) => sum + weights[other], 0);
    const total = near.reduce((sum, other) => sum + weights[other] * train.values[other], 0);
    expect(cellsOf(table, rows)[row]).toBeCloseTo(Math.log1p(weight), 4);
    expect(cellsOf(table, mean)[row]).toBeCloseTo((total + 2 * overall) / (weight + 2), 4);
  }
});

test("adds nothing for noise", () => {
  const { table, values } = visits(5, 0);
  expect(namesOf(fit([{ nearby: null }], table, targetOf(regression, values)).features)).toHaveLength(3);
});

test("a training row learns nothing from its own group of rows", () => {
  // Each customer has four like rows with one target, and customers' targets are noise.
  const { table, values } = visits(6, 0);
  const first = (row: number) => row - (row % 4);
  const copied = (name: string) => cellsOf(table, name).map((_, row, cells) => cells[first(row)]);
  const truth = values.map((_, row) => values[first(row)]);
  const target = { ...targetOf(regression, truth), groups: Uint32Array.from(truth, (_, row) => row >> 2) };
  const rows = tableOf(category("shop", copied("shop")), numbers("time", copied("time")));
  const { features } = fit([{ nearby: null }], rows, target);
  const means = namesOf(features).filter((name) => /^nearby.*\d\)$/.test(name));
  expect(means.length).toBeGreaterThan(0);
  const zeros = truth.map(() => 0);
  for (const name of means)
    expect(meanSquare(cellsOf(features, name), truth)).toBeGreaterThan(0.99 * meanSquare(zeros, truth));
});
