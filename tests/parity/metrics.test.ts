import { findMetric, measure, suitableMetrics, type Target, type Task } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import fixture from "./fixtures/metrics.json";

describe.each(fixture.cases)("$name", ({ task, truth, values, sigma, weights, plain, weighted }) => {
  const target: Target = { task: task as Task, values: Float64Array.from(truth) };
  const answers = { values: Float64Array.from(values), sigma: sigma && Float64Array.from(sigma) };

  test.each([
    ["without weights", target, plain],
    ["with weights", { ...target, weights: Float64Array.from(weights) }, weighted],
  ])("scores as Python does, %s", (_, rows, scores) => {
    expect(Object.keys(scores)).toEqual(
      expect.arrayContaining(suitableMetrics(rows).map(({ name }) => name)),
    );
    for (const [name, score] of Object.entries(scores)) {
      expect(Math.abs(measure(findMetric(name), answers, rows) - score), name).toBeLessThan(1e-9);
    }
  });
});
