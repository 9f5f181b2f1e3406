import { createRng, findMetric } from "@foldfarm/core";
import { expect, test } from "vitest";
import { computeInsights, type InsightsInput } from "./index.ts";

function regression(rows: number, metric = "rmse"): InsightsInput {
  const rng = createRng(1);
  const values = new Float64Array(rows).map(() => 10 + 5 * rng.uniform());
  return {
    target: {
      task: { kind: "regression", outputs: ["y"] },
      values: values.map((value) => value + 2 + rng.normal()),
    },
    metric: findMetric(metric),
    decision: { rule: "none" },
    oof: { rows, outputs: 1, values },
    members: [],
  };
}

test("residual bands find a bias and the spread around it", () => {
  const { bands } = computeInsights(regression(60_000)).residuals!;
  expect(bands).toHaveLength(20);
  for (const { low, median, high } of bands) {
    expect(Math.abs(median - 2)).toBeLessThan(0.1);
    expect(Math.abs(high - low - 2 * 1.2816)).toBeLessThan(0.2);
  }
});

test("a metric on the log scale gets residuals on it", () => {
  const input = regression(10, "rmsle");
  expect(computeInsights(input).residuals!.sample[0].predicted).toBeCloseTo(
    Math.log1p(input.oof.values[0]),
    4,
  );
});

test("the size does not grow with the rows", () => {
  const [small, large] = [2000, 100_000].map(
    (rows) => JSON.stringify(computeInsights(regression(rows))).length,
  );
  expect(large).toBeLessThan(1.05 * small);
});

test("unscored rows are left out, and weights count", () => {
  const { calibration, positions } = computeInsights({
    target: {
      task: { kind: "binary", classes: ["no", "yes"] },
      values: Float64Array.of(1, 0, 0),
      weights: Float64Array.of(3, 1, 9),
    },
    metric: findMetric("accuracy"),
    decision: { rule: "threshold", threshold: 0.5 },
    oof: {
      rows: 3,
      outputs: 2,
      values: Float64Array.of(0, 1, 0, 1, NaN, NaN),
      scored: Uint8Array.of(1, 1, 0),
    },
    members: [],
  });
  expect(calibration).toEqual([
    { label: "yes", bins: [{ predicted: 1, observed: 0.75, rows: 2 }], error: 0.25 },
  ]);
  expect(positions!.series.map((shares) => shares.at(-1))).toEqual([1, 1]);
});

test("importance is averaged by the size of each weight, among members that report one", () => {
  const of = (...columns: string[]) => columns.map((column) => ({ column, share: 1 }));
  const members = [
    { name: "trees", weight: 0.75, importance: of("a", "b", "a", "a"), seedScores: [3, 2] },
    { name: "negative", weight: -0.25, importance: of("b"), seedScores: [4] },
    { name: "silent", weight: 1, importance: [] },
    { name: "unused", weight: 0, importance: of("c") },
  ];
  expect(computeInsights({ ...regression(10), members })).toMatchObject({
    importance: [
      { column: "a", share: 0.5625 },
      { column: "b", share: 0.4375 },
    ],
    importanceWeight: 0.5,
    seedCurves: [{ name: "trees", scores: [3, 2] }],
  });
});
