import { expect, test } from "vitest";
import { BINARY, REGRESSION, tryLearner } from "../contract.suite.ts";
import { constant } from "./spec.ts";

const rowsOf = (rows: number) => ({ rows, columns: [] });

test("predicts the weighted mean, or the classes' shares, for every row", async () => {
  const { fitAndPredict } = tryLearner(constant);
  const train = { features: rowsOf(2), target: Float64Array.of(0, 1), weights: Float64Array.of(0.5, 1.5) };
  expect([...(await fitAndPredict(REGRESSION, { train }, rowsOf(2)))]).toEqual([0.75, 0.75]);
  // Half a row is added to each class, so that none is ruled out.
  expect([...(await fitAndPredict(BINARY, { train }, rowsOf(1)))]).toEqual([1 / 3, 2 / 3]);
});
