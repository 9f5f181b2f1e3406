import {
  classShares,
  Confusion,
  createRng,
  customMetric,
  measure,
  outputCount,
  type ScoredRows,
} from "@foldfarm/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { resolveSpec } from "../blend-spec.ts";
import { combine } from "../combiner.ts";
import { answer, type Decision, needsReview } from "../decision.ts";
import { fitBlend } from "../fit-blend.ts";
import { classRows, inputOf, member, type Synthetic } from "../synthetic.suite.ts";
import { range, sum } from "../vectors.ts";
import { fitRule } from "./fit-rule.ts";

/** Fits a rule to the first member, and scores it on the same rows. */
function fit(rows: Synthetic, name: string, decision?: string) {
  const { metric, settings, target } = inputOf(rows, name, { decision });
  const { oof } = rows.members[0];
  const rule = fitRule(resolveSpec(settings, metric, target.task), oof.values, target);
  const answers = answer(rule, oof, oof.outputs);
  return { rule, answers, score: measure(metric, answers, target) };
}

function distort({ target, members: [{ oof }] }: Synthetic, power: number, offsets: number[]): Synthetic {
  const values = combine({ kind: "logistic", weights: [power], offsets }, [oof.values]);
  return { target, members: [member("distorted", values, oof.outputs)] };
}

const threeClasses = classRows(8000, [0.8, 0.15, 0.05], [0]);

test.each(["accuracy", "balanced_accuracy", "f1_macro", "f2_weighted", "mcc"])(
  "multipliers for %s make up for a wrong prior",
  (metric) => {
    const skewed = distort(threeClasses, 1, [2, 0, -1.5]);
    const { score } = fit(skewed, metric);
    expect(score).toBeGreaterThan(fit(skewed, metric, "argmax").score + 0.02);
    expect(score).toBeGreaterThan(fit(threeClasses, metric).score - 0.005);
  },
);

test("multipliers for balanced accuracy end near 1 / prior, from far away, on many rows", () => {
  const rows = classRows(45_000, [0.8, 0.15, 0.05], [0]);
  const offsets = [3, 0, -2];
  const { multipliers } = fit(distort(rows, 1, offsets), "balanced_accuracy").rule as Decision & {
    rule: "multipliers";
  };
  const misses = classShares(rows.target, outputCount(rows.target.task)).map(
    (share, label) => Math.log(multipliers[label] * share) + offsets[label],
  );
  expect(Math.max(...misses) - Math.min(...misses)).toBeLessThan(0.3);
});

test("the threshold follows the metric and the sample weights", () => {
  const rows = classRows(20_000, [0.9, 0.1], [0]);
  const weights = rows.target.values.map((label) => 1 + 3 * label);
  expect([
    fit(rows, "balanced_accuracy").rule,
    fit({ ...rows, target: { ...rows.target, weights } }, "accuracy").rule,
  ]).toEqual([
    {
      rule: "threshold",
      threshold: expect.closeTo(classShares(rows.target, outputCount(rows.target.task))[1], 1),
    },
    { rule: "threshold", threshold: expect.closeTo(0.2, 1) },
  ]);
});

test("cut points beat argmax on QWK", () => {
  const rows = classRows(3000, [0.03, 0.1, 0.4, 0.37, 0.1], [0.5]);
  expect(fit(rows, "qwk").score).toBeGreaterThan(fit(rows, "qwk", "argmax").score + 0.02);
});

test("frequency matching predicts each class as often as it occurs", () => {
  const { answers } = fit(threeClasses, "accuracy", "frequency");
  const { actual, predicted } = Confusion.of(answers.labels, threeClasses.target);
  for (const label of range(3)) expect(Math.abs(predicted[label] - actual[label])).toBeLessThan(5);
});

test.each([0.5, 2])("temperature undoes a power of %d", (power) => {
  const { rule } = fit(distort(threeClasses, power, [0, 0, 0]), "log_loss");
  expect(rule).toEqual({ rule: "temperature", temperature: expect.closeTo(power, 0.8) });
});

test("every rule gives finite, ordered numbers for hard votes and absent classes", () => {
  const rules = fc.constantFrom("multipliers", "cut_points", "frequency", "temperature");
  fc.assert(
    fc.property(
      rules,
      fc.constantFrom("qwk", "balanced_accuracy"),
      fc.integer({ min: 5, max: 40 }),
      fc.nat(),
      (name, metric, count, seed) => {
        const rows = classRows(count, [0.7, 1e-9, 0.25, 0.05], [1], seed);
        const rng = createRng(seed);
        const votes = new Float64Array(4 * count);
        for (const row of range(count))
          for (let vote = 0; vote < 2; vote++) votes[4 * row + rng.below(3)] += 0.5;
        const { rule } = fit({ ...rows, members: [member("votes", votes, 4)] }, metric, name);
        expect(JSON.stringify(rule)).not.toContain("null");
        if ("multipliers" in rule) expect(Math.min(...rule.multipliers)).toBeGreaterThan(0);
        if ("cutPoints" in rule) expect(rule.cutPoints).toEqual(rule.cutPoints.toSorted((a, b) => a - b));
      },
    ),
    { numRuns: 200 },
  );
});

test.each([
  ["accuracy", 0.9],
  ["coverage", 0.7],
] as const)("review keeps a cross-fitted %s of %d", (key, wanted) => {
  const { classes } = fitBlend(inputOf(threeClasses, "accuracy", { review: { [key]: wanted } }));
  expect(classes?.review?.[key]).toBeCloseTo(wanted, 1.7);
});

test("review goes by the probability of the decided class", () => {
  const decision: Decision = { rule: "multipliers", multipliers: [1, 10], reviewBelow: 0.6 };
  const values = Float64Array.of(0.95, 0.05, 0.8, 0.2, 0.3, 0.7);
  expect(needsReview(decision, { values, outputs: 2 })).toEqual(Uint8Array.of(0, 1, 0));
});

test.each([true, false])(
  "a user's cost of 4 for a miss gives a threshold of 0.2 (reads weights: %s)",
  (reads) => {
    const score = ({ truth, predicted, weights }: ScoredRows): number => {
      let cost = 0;
      for (let row = 0; row < truth.length; row++) {
        if (truth[row] !== predicted[row]) cost += (reads ? weights[row] : 1) * (truth[row] ? 4 : 1);
      }
      return cost / (reads ? sum(weights) : truth.length);
    };
    const metric = customMetric({ name: "cost", higherIsBetter: false, needs: "labels", score });
    const { blend, metrics } = fitBlend(inputOf(classRows(3000, [0.7, 0.3], [0]), metric));
    expect(blend.decision).toEqual({ rule: "threshold", threshold: expect.closeTo(0.2, 0.8) });
    expect(Object.keys(metrics)).toEqual(expect.arrayContaining(["cost", "roc_auc"]));
  },
);

test("a class of one row does not take every row, though its least probability is far above its share", () => {
  const rows = 45_000;
  const labels = new Float64Array(rows).map((_, row) => (row === 0 ? 2 : row % 2));
  const values = new Float64Array(3 * rows).map((_, at) =>
    at % 3 === 2 ? 0.002 : at % 3 === Math.floor(at / 3) % 2 ? 0.898 : 0.1,
  );
  const target = { task: { kind: "multiclass", classes: ["a", "b", "c"] }, values: labels } as const;
  const members = [{ name: "only", oof: { rows, outputs: 3, values } }];
  expect(fit({ target, members }, "balanced_accuracy").score).toBeCloseTo(2 / 3, 3);
});
