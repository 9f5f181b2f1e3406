import { expect, test } from "vitest";
import { BINARY, REGRESSION, sampleRows, tryLearner } from "../contract.suite.ts";
import { drawRows, numbers, rootMeanSquare } from "../trees/trees.suite.ts";
import { forest } from "./spec.ts";

const train = drawRows(200, 1, (rng) => [rng.normal(), rng.uniform()], numbers);
const fitted = (params: object) =>
  tryLearner(forest, params).fitAndPredict(REGRESSION, { train }, train.features);

test("extra trees see every row, and a random forest's tree about 63% of them", async () => {
  const whole = { trees: 1, minLeafRows: 1 };
  expect(rootMeanSquare(await fitted({ ...whole, randomThresholds: true }), train.target)).toBeLessThan(1e-6);
  const recalled = (await fitted(whole)).filter((value, row) => Math.abs(value - train.target[row]) < 1e-6);
  expect(Math.abs(recalled.length / 200 - 0.632)).toBeLessThan(0.07);
});

test("keeps to the depth and the least rows in a leaf", async () => {
  expect(new Set(await fitted({ trees: 1, depth: 2 })).size).toBeLessThanOrEqual(4);
  const values = await fitted({ trees: 1, minLeafRows: 20 });
  const sizes = [...new Set(values)].map((leaf) => values.filter((value) => value === leaf).length);
  expect(sizes.length).toBeGreaterThan(2);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(20);
});

test("calls no class impossible", async () => {
  const { features } = sampleRows(BINARY, 100, 3);
  const chances = await tryLearner(forest, { trees: 5 }).fitAndPredict(BINARY, {}, features);
  expect(Math.min(...chances)).toBeCloseTo(0.25 / 5.5, 6);
});
