import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findMetric } from "@foldfarm/core";
import { explore, type Profile } from "@foldfarm/profile";
import { computeInsights } from "@foldfarm/profile/insights";
import { afterAll, beforeAll, expect, test } from "vitest";
import fixture from "./profile-statistics.json" with { type: "json" };

/** The same shape, with every number matching to about eight digits. */
function near(expected: unknown): unknown {
  if (typeof expected === "number")
    return expect.closeTo(expected, Math.max(8 - Math.log10(Math.abs(expected) + 1), 4));
  if (Array.isArray(expected)) return expected.map(near);
  return Object.fromEntries(Object.entries(expected as object).map(([key, value]) => [key, near(value)]));
}

const folder = mkdtempSync(join(tmpdir(), "foldfarm-parity-"));
const [file, other] = [join(folder, "train.csv"), join(folder, "test.csv")];
let ofClasses: Profile;
let ofQuantity: Profile;

beforeAll(async () => {
  writeFileSync(file, fixture.train);
  writeFileSync(other, fixture.test);
  ofClasses = await explore({ file, test: other, target: "label" });
  ofQuantity = await explore({ file, target: "amount" });
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each(Object.entries(fixture.columns))(
  "the statistics of %s match SciPy's and scikit-learn's",
  (name, expected) => {
    expect(ofClasses.columns.find((column) => column.name === name)).toMatchObject(near(expected) as object);
  },
);

test.each(Object.entries(fixture.regression))(
  "so do those of %s against a numeric target",
  (name, expected) => {
    expect(ofQuantity.columns.find((column) => column.name === name)).toMatchObject(near(expected) as object);
  },
);

test("so do the entropy, the duplicates and the correlations", () => {
  expect(ofClasses.target?.entropy).toEqual(near(fixture.entropy));
  expect(ofClasses.tables[0].duplicates).toBe(fixture.duplicates);
  expect(ofClasses.tables.map(({ correlation }) => correlation.values)).toEqual(near(fixture.correlations));
});

test("calibration matches scikit-learn's", () => {
  const { probabilities, outcomes, observed, predicted } = fixture.calibration;
  const { calibration } = computeInsights({
    target: { task: { kind: "binary", classes: ["no", "yes"] }, values: Float64Array.from(outcomes) },
    metric: findMetric("log_loss"),
    decision: { rule: "argmax" },
    oof: {
      rows: outcomes.length,
      outputs: 2,
      values: Float64Array.from(probabilities.flatMap((p) => [1 - p, p])),
    },
    members: [],
  });
  expect(calibration).toMatchObject(
    near([{ bins: observed.map((observed, bin) => ({ observed, predicted: predicted[bin] })) }]) as object,
  );
});
