import { expect, test } from "vitest";
import { learnerContract, MULTICLASS, REGRESSION, sampleRows, tryLearner } from "../contract.suite.ts";
import { withEngine } from "../engines/engines.suite.ts";
import { resolvePreset } from "./presets.ts";
import { realmlp } from "./spec.ts";

const SMALL = { epochs: 12, width: 32, batchSize: 32 };

await withEngine("openblas", () => {
  learnerContract(realmlp, { engine: "openblas", params: { ...SMALL, backend: "openblas" } });
});

test("the short preset averages several networks, and learns", async () => {
  const { skillWith } = tryLearner(realmlp, { ...SMALL, recipe: "short", networks: 2, learningRate: 0.05 });
  for (const goal of [MULTICLASS, REGRESSION]) expect(await skillWith(goal)).toBeGreaterThan(0.8);
});

test("the saved model is the one of the best epoch", async () => {
  const { fit, predict } = tryLearner(realmlp, { ...SMALL, networks: 2, weightAverage: 0.9 });
  const { model, curve, rounds } = await fit(REGRESSION);
  const { features, target } = sampleRows(REGRESSION, 150, 2);
  const [values] = await predict(REGRESSION, model, features);
  expect(curve[rounds - 1]).toBe(Math.min(...curve));
  expect(values.reduce((sum, value, row) => sum + (value - target[row]) ** 2, 0) / 150).toBeCloseTo(
    curve[rounds - 1],
    9,
  );
});

test("a large table gets the short preset, under the user's parameters", () => {
  expect(resolvePreset({ recipe: "auto" }, 99_999, false)).toMatchObject({ epochs: 256, networks: 1 });
  expect(resolvePreset({ recipe: "auto", networks: 2 }, 100_000, false)).toMatchObject({
    epochs: 6,
    networks: 2,
  });
});
