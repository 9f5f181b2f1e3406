import { customMetric, InputError, type ScoredRows, suitableMetrics } from "@foldfarm/core";
import { expect, test } from "vitest";
import { applyBlend } from "./blend.ts";
import { scorePredictions } from "./decision.ts";
import { fitBlend } from "./fit-blend.ts";
import { chooseBlend } from "./procedure.ts";
import { byName, classRows, inputOf, member, type Synthetic, valueRows } from "./synthetic.suite.ts";
import { range, sum } from "./vectors.ts";

const [binary, ordinal, regression] = [
  classRows(200, [0.7, 0.3], [0.5, 1, 2]),
  classRows(200, [0.6, 0.3, 0.1], [0.5, 1, 2]),
  valueRows(200, 2, [1, 2, 3]),
];

const cases = [binary, ordinal, regression].flatMap((rows) =>
  suitableMetrics(rows.target).map(({ name }) => ({ name, kind: rows.target.task.kind, rows })),
);

test.each(cases)(
  "a $kind blend for $name is plain JSON, and applying it gives its in-sample score",
  ({ name, rows }) => {
    const input = inputOf(rows, name);
    const result = fitBlend(input);
    const saved = JSON.parse(JSON.stringify(result));
    expect(saved).toEqual(result);
    expect(chooseBlend(input)).toEqual(result.blend);
    expect(result.contest.filter(({ chosen }) => chosen)).toHaveLength(1);
    const predicted = applyBlend(saved.blend, byName(rows));
    expect(scorePredictions(input.metric, saved.blend.decision, predicted, rows.target)).toBe(
      result.score.inSample,
    );
  },
);

test("the contest keeps a mean of equals, and takes the gain of weighing unequal members", () => {
  const winnerOf = (rows: Synthetic, metric: string) =>
    fitBlend(inputOf(rows, metric)).contest.find(({ chosen }) => chosen)?.combiner;
  expect(winnerOf(valueRows(1000, 1, [0.1, 0.1, 0.1, 0.1]), "rmse")).toBe("mean");
  expect(winnerOf(valueRows(1000, 1, [0.1, 0.15, 0.2, 0.2]), "rmse")).toBe("convex");
  expect(winnerOf(classRows(3000, [0.7, 0.2, 0.1], [0.2, 2, 2, 2]), "balanced_accuracy")).not.toBe("mean");
});

test("a copy of a member is pruned, and the result says for which", () => {
  const members = [...binary.members, { ...binary.members[0], name: "copy" }];
  const result = fitBlend(inputOf({ ...binary, members }, "log_loss", { combiners: ["convex"] }));
  expect(result.members[3]).toMatchObject({ weight: 0, prunedBy: "m0" });
  expect([result.correlation[0][3], result.disagreement?.[0][3]]).toEqual([expect.closeTo(1, 9), 0]);
});

test("the one good member among 200 is found", () => {
  const noises = range(200).map((at) => (at === 150 ? 0.1 : 5));
  const { members, combiner } = chooseBlend(inputOf(valueRows(300, 1, noises), "rmse"));
  expect(members.length).toBeLessThanOrEqual(32);
  expect(combiner.weights[members.indexOf("m150")]).toBeGreaterThan(0.95);
});

test("a table that is sampled still has every row scored, and the rows that a member lacks are left out", () => {
  const rows = valueRows(200_000, 1, [1, 2]);
  const { oof } = rows.members[0];
  oof.values.fill(NaN, 0, 10);
  rows.members[0] = {
    name: "m0",
    oof: { ...oof, scored: Uint8Array.from(oof.values, (value) => +!Number.isNaN(value)) },
  };
  const { score } = fitBlend(inputOf(rows, "rmse", { combiners: ["convex"] }));
  expect(score).toMatchObject({ rows: 199_990, crossFitted: expect.closeTo(Math.sqrt(0.8), 2) });
});

test("a user's metric of values steers the search", () => {
  const score = ({ truth, predicted }: ScoredRows): number =>
    sum(truth.map((value, row) => Math.max(Number(value) - Number(predicted[row]), 0))) / truth.length;
  const shortfall = customMetric({ name: "shortfall", higherIsBetter: false, needs: "values", score });
  const { target, members } = valueRows(400, 1, [1, 1]);
  const high = member(
    "high",
    members[1].oof.values.map((value) => value + 2),
    1,
  );
  expect(
    fitBlend(inputOf({ target, members: [members[0], high] }, shortfall)).members[1].weight,
  ).toBeGreaterThan(0.7);
});

const withMember = (rows: Synthetic, values: Float64Array, sigma?: Float64Array): Synthetic => ({
  ...rows,
  members: [...rows.members, member("odd", values, 2, sigma)],
});
const filled = (value: number): Float64Array => new Float64Array(400).fill(value);

test.each([
  [/no member to blend/, inputOf({ ...binary, members: [] }, "accuracy")],
  [
    /Two members are named "m0"/,
    inputOf({ ...binary, members: [binary.members[0], binary.members[0]] }, "accuracy"),
  ],
  [/"odd" has 2 × 2 predictions/, inputOf(withMember(binary, new Float64Array(4)), "accuracy")],
  [
    /predicts 1.5 for row 1, which is not a probability/,
    inputOf(withMember(binary, filled(1.5)), "accuracy"),
  ],
  [/not a finite number/, inputOf(withMember(regression, filled(NaN)), "rmse")],
  [/not a standard deviation/, inputOf(withMember(regression, filled(1), filled(-1)), "gaussian_ll")],
  [/"ensemble.decision" cannot be "threshold"/, inputOf(ordinal, "accuracy", { decision: "threshold" })],
  [/"ensemble.combiners" cannot be "rank_mean"/, inputOf(binary, "log_loss", { combiners: ["rank_mean"] })],
  [/needs class probabilities/, inputOf(regression, "rmse", { review: { below: 0.5 } })],
  [
    /"roc_auc" is undefined/,
    inputOf({ ...binary, target: { ...binary.target, values: new Float64Array(200) } }, "roc_auc"),
  ],
])("refuses: %s", (message, input) => {
  expect(() => fitBlend(input)).toThrow(InputError);
  expect(() => fitBlend(input)).toThrow(message);
});
