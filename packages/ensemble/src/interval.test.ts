import { allRows, createRng, findMetric, gather, mean, selectTarget, type Target } from "@foldfarm/core";
import { expect, test } from "vitest";
import { applyBlend } from "./blend.ts";
import { fitBlend } from "./fit-blend.ts";
import { scoreWithError } from "./interval.ts";
import { byName, classRows, inputOf, member, valueRows } from "./synthetic.suite.ts";
import { range } from "./vectors.ts";

function errorOf(metric: string, values: Float64Array, target: Target): number {
  const rows = target.values.length;
  const predictions = { rows, outputs: values.length / rows, values };
  return scoreWithError(findMetric(metric), { rule: "argmax" }, predictions, target)!.standardError!;
}

test.each(["accuracy", "roc_auc", "log_loss"])(
  "the standard error of %s is its spread over many samples",
  (metric) => {
    const scores = range(150).map((seed) => {
      const { members, target } = classRows(300, [0.8, 0.2], [1], seed);
      return scoreWithError(findMetric(metric), { rule: "argmax" }, members[0].oof, target)!;
    });
    const centre = mean(scores.map(({ score }) => score));
    const spread = Math.sqrt(mean(scores.map(({ score }) => (score - centre) ** 2)));
    expect(mean(scores.map(({ standardError }) => standardError!)) / spread).toBeCloseTo(1, 0.5);
  },
);

test("always saying the common class of a 90/10 table has the binomial error", () => {
  const target: Target = {
    task: { kind: "binary", classes: ["0", "1"] },
    values: Float64Array.from(range(2000), (row) => +(row % 10 === 0)),
  };
  const rng = createRng(0);
  const values = Float64Array.from(
    range(2000)
      .map(() => 0.1 * rng.uniform())
      .flatMap((chance) => [1 - chance, chance]),
  );
  const { score } = fitBlend(inputOf({ members: [member("m", values, 2)], target }, "accuracy"));
  expect(score.standardError! / Math.sqrt(0.09 / 2000)).toBeCloseTo(1, 0.5);
});

test("a perfect score is not certain", () => {
  const target: Target = {
    task: { kind: "binary", classes: ["0", "1"] },
    values: Float64Array.from(range(100), (row) => row % 2),
  };
  const values = Float64Array.from([...target.values].flatMap((label) => [1 - label, label]));
  expect(1.96 * errorOf("accuracy", values, target)).toBeCloseTo(0.03);
});

test("groups widen the error by their size, and the order of the rows changes nothing", () => {
  const rng = createRng(3);
  const effects = range(20).map(() => 3 * rng.normal());
  const groups = Uint32Array.from(range(2000), (row) => Math.floor(row / 100));
  const plain: Target = {
    task: { kind: "regression", outputs: ["y"] },
    values: Float64Array.from(groups, (group) => effects[group] + 0.3 * rng.normal()),
  };
  const values = plain.values.map(() => 0.1 * rng.normal());
  const order = rng.shuffle(allRows(2000));
  for (const target of [plain, { ...plain, groups }]) {
    expect(errorOf("rmse", gather(values, order), selectTarget(target, order))).toBeCloseTo(
      errorOf("rmse", values, target),
      9,
    );
  }
  expect(errorOf("rmse", values, { ...plain, groups })).toBeGreaterThan(8 * errorOf("rmse", values, plain));
});

test.each(["accuracy", "log_loss", "roc_auc", "rmse", "mae"])(
  "a blend of one member has that member's %s",
  (metric) => {
    const rows = ["rmse", "mae"].includes(metric)
      ? valueRows(12_000, 1, [5])
      : classRows(12_000, [0.7, 0.3], [2]);
    const { score, members } = fitBlend(inputOf(rows, metric));
    expect([members[0].score, score.bestSingle]).toEqual([score.crossFitted, score.crossFitted]);
  },
);

test("several targets get the same weights in any units", () => {
  const { target } = valueRows(1000, 2, []);
  const rng = createRng(2);
  const goodAt = (output: number) =>
    target.values.map((value, at) => value + (at % 2 === output ? 1 : 4) * rng.normal());
  const oofs = [goodAt(0), goodAt(1)];
  const blendIn = (unit: number) => {
    const scaled = (values: Float64Array) => values.map((value, at) => (at % 2 ? unit * value : value));
    const members = oofs.map((values, at) => member(`m${at}`, scaled(values.map((value) => value + 3)), 2));
    const { blend } = fitBlend(
      inputOf({ members, target: { ...target, values: scaled(target.values) } }, "rmse", {
        combiners: ["stack"],
      }),
    );
    return applyBlend(blend, byName({ members })).values.map((value, at) => (at % 2 ? value / unit : value));
  };
  const [small, large] = [blendIn(1), blendIn(1e4)];
  expect(Math.max(...small.map((value, at) => Math.abs(value - large[at])))).toBeLessThan(1e-6);
});

test("the choice of an optional step is cross-fitted", () => {
  const { members, target } = valueRows(500, 1, [5, 5]);
  const input = inputOf({ members, target }, "rmse", { combiners: ["mean"] });
  // The step's member is exact in the first fold and useless in the others, so only a choice that saw that fold would use it there.
  const lucky = members[1].oof.values.map((value, row) =>
    input.folds[0].valid.includes(row) ? target.values[row] : value + 30,
  );
  const withStep = fitBlend({
    ...input,
    members: [members[0], member("step", lucky, 1)],
    steps: [{ name: "A step", members: ["step"] }],
  });
  expect(withStep.steps).toMatchObject([{ name: "A step", kept: false }]);
  expect(withStep.foldScores).toEqual(fitBlend({ ...input, members: [members[0]] }).foldScores);
});
