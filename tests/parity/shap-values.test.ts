import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mean } from "@foldfarm/core";
import { loadModel, type Prediction } from "@foldfarm/serving";
import { expect, test } from "vitest";
import { ROOT } from "../support/cli.ts";

/** What `shap-values.py` printed for the first rows of each run's `test.csv`, against all of its `train.csv`. */
interface ShapAnswer {
  readonly base: number;
  readonly values: readonly Record<string, number>[];
}

const answers = JSON.parse(
  readFileSync(join(ROOT, "tests/parity/fixtures/shap-values.json"), "utf8"),
) as Record<string, ShapAnswer & { output: string }>;
const rootMeanSquare = (values: number[]): number => Math.sqrt(mean(values.map((value) => value * value)));

// These models never change, and between them have recipes, dates, transforms, a stack and most of the learners.
// The classifier is mostly interactions, of crossed columns, neighbours and tiny forests, which are hardest to estimate.
test.each([
  ["regression", 0.05],
  ["classification", 0.12],
])("a saved %s blend's contributions agree with shap's", async (name, tolerance) => {
  const folder = join(ROOT, "tests/formats/fixtures/0.1.0", name);
  const model = await loadModel(join(folder, "run"), { background: join(folder, "train.csv") });
  const predictions: Prediction[] = [];
  for await (const batch of model.predictFile(join(folder, "test.csv"), { reasons: 100 }))
    predictions.push(...batch);
  await model.close();

  const { base, values, output } = answers[name];
  const compared = values.flatMap((theirs, row) => {
    const [ours] = predictions[row].reasons!;
    return ours.output === output ? [{ ours, theirs }] : [];
  });
  expect(compared.length).toBeGreaterThan(3);
  expect(compared[0].ours.base).toBeCloseTo(base, 6);
  const pairs = compared.flatMap(({ ours, theirs }) =>
    ours.contributions.map(({ name, contribution }) => [contribution, theirs[name]]),
  );
  const error = rootMeanSquare(pairs.map(([ours, theirs]) => ours - theirs));
  expect(error / rootMeanSquare(pairs.map(([, theirs]) => theirs))).toBeLessThan(tolerance);
});

test("a model saved without training rows asks for a background, and still has intervals", async () => {
  const folder = join(ROOT, "tests/formats/fixtures/0.1.0/regression");
  const model = await loadModel(join(folder, "run"));
  const row = { a: 0.1, b: 0.2, noise: 0, colour: "green", shop: "shop 1", code: 10, day: "2020-04-01" };
  await expect(model.predict([row], { reasons: 3 })).rejects.toThrow(
    /Give its training table with --background/,
  );
  const [{ values, intervals }] = await model.predict([row], { interval: 0.8 });
  expect(intervals!.amount.lower).toBeLessThan(values!.amount);
  expect(intervals!.amount.upper).toBeGreaterThan(values!.amount);
  await model.close();
});
