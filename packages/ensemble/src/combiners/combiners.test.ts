import { type CombinerName, combinerNames } from "@foldfarm/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyBlend } from "../blend.ts";
import { combine } from "../combiner.ts";
import { scorePredictions } from "../decision.ts";
import { logarithms } from "../logarithm.ts";
import { chooseBlend } from "../procedure.ts";
import { correlations, prune } from "../similarity.ts";
import { byName, classRows, inputOf, member, poolOf, type Synthetic, valueRows } from "../synthetic.suite.ts";
import { range, sum } from "../vectors.ts";
import { fitBaggedWeights } from "./bagged.ts";
import { fitConvexWeights } from "./convex.ts";
import { fitLogisticStack } from "./logistic.ts";
import { fitRankMean } from "./rank-mean.ts";
import { fitRidgeStack } from "./ridge.ts";

const noiseLists = fc.array(fc.constantFrom(0, 0.02, 0.1, 0.5, 3), { minLength: 1, maxLength: 7 });

function scoreOf(rows: Synthetic, metric: string, combiner: CombinerName): number {
  const input = inputOf(rows, metric, { combiners: [combiner] });
  const blend = chooseBlend(input);
  return scorePredictions(input.metric, blend.decision, applyBlend(blend, byName(rows)), rows.target);
}

test("pruning keeps no two members that are too alike, and drops one only for a better kept twin", () => {
  fc.assert(
    fc.property(noiseLists, fc.constantFrom(0.9, 0.99, 0.999), fc.nat(), (noises, threshold, seed) => {
      const pool = poolOf(classRows(60, [0.5, 0.3, 0.2], noises, seed));
      const all = range(noises.length);
      const matrix = correlations(pool, all);
      const prunedBy = prune(pool, all, threshold);
      const kept = all.filter((index) => !prunedBy.has(index));
      for (const a of kept) for (const b of kept) expect(a === b || matrix[a][b] <= threshold).toBe(true);
      for (const [dropped, twin] of prunedBy) {
        expect(twin < dropped && kept.includes(twin) && matrix[dropped][twin] > threshold).toBe(true);
      }
    }),
  );
});

test("correlation is Pearson's", () => {
  const members = [
    [1, 2, 3],
    [11, 13, 12],
    [5, 5, 5],
  ].map((values) => member("", Float64Array.from(values), 1));
  expect(correlations(poolOf({ ...valueRows(3, 1, []), members }), [0, 1, 2])[0]).toEqual([1, 0.5, 0]);
});

test("bagged weights are spread over members that are equally good, and none goes to a poor one", () => {
  const pool = poolOf(valueRows(150, 1, [...range(10).map(() => 0.1), 3, 3]));
  const weights = fitBaggedWeights(pool, range(12), 0);
  expect(sum(weights)).toBeCloseTo(1, 12);
  expect(weights.slice(10)).toEqual([0, 0]);
  const unevenness = (all: number[]) =>
    sum(all.slice(0, 10).map((weight) => (weight - 0.1) * (weight - 0.1)));
  expect(unevenness(weights)).toBeLessThan(unevenness(fitConvexWeights(pool, range(12))) / 2);
});

test("by_error weighs members by the eighth power of their errors, and leaves out the far worse", () => {
  const rows = valueRows(20_000, 1, [1, 1.09, 2]);
  const { members, combiner } = chooseBlend(inputOf(rows, "rmse", { combiners: ["by_error"] }));
  expect(members).toEqual(["m0", "m1"]);
  expect(combiner.weights[0]).toBeCloseTo(2 / 3, 1);

  const copies = range(9).map((copy) => ({ ...rows.members[0], name: `copy${copy}` }));
  const crowded = chooseBlend(
    inputOf({ ...rows, members: [...rows.members, ...copies] }, "rmse", { combiners: ["by_error"] }),
  );
  expect(crowded.combiner.weights[crowded.members.indexOf("m1")]).toBeCloseTo(1 / 3, 1);
});

test("by_error does not let one hard span decide the weights", () => {
  const rows = valueRows(4000, 1, [1, 1.15]);
  const spanOf = (row: number) => Math.floor(row / 1000);
  const where = (keep: (span: number) => boolean) =>
    Uint32Array.from(range(4000).filter((row) => keep(spanOf(row))));
  // The first scored span is very hard, and there the member that is better in the other two is a little worse.
  rows.members.forEach(({ oof }, at) =>
    where((span) => span === 1).forEach((row) => (oof.values[row] += [48, 40][at])),
  );
  const { members, combiner } = chooseBlend({
    ...inputOf(rows, "rmse", { combiners: ["by_error"] }),
    target: { ...rows.target, times: Float64Array.from(range(4000)) },
    folds: [1, 2, 3].map((own) => ({
      train: where((span) => span < own),
      valid: where((span) => span === own),
    })),
  });
  expect(combiner.weights[members.indexOf("m0")]).toBeGreaterThan(0.6);
});

test.each(combinerNames)("%s gives probabilities, the same for a row in any batch", (combiner) => {
  fc.assert(
    fc.property(noiseLists, fc.integer({ min: 10, max: 80 }), fc.nat(), (noises, count, seed) => {
      const rows = classRows(count, [0.6, 0.4], noises, seed);
      const blend = chooseBlend(inputOf(rows, "roc_auc", { combiners: [combiner] }));
      const { values } = applyBlend(blend, byName(rows));
      expect(values.every((value, at) => value >= 0 && Math.abs(value + values[at ^ 1] - 1) < 1e-9)).toBe(
        true,
      );
      const members = rows.members.map(({ name, oof }) => member(name, oof.values.slice(6, 8), 2));
      expect(applyBlend(JSON.parse(JSON.stringify(blend)), byName({ members })).values).toEqual(
        values.slice(6, 8),
      );
      if (combiner === "stack") return;
      expect(Math.min(...blend.combiner.weights)).toBeGreaterThan(0);
      expect(sum(blend.combiner.weights)).toBeCloseTo(1, 9);
    }),
    { numRuns: 8 },
  );
});

describe.each(["best", "convex", "greedy", "dirichlet", "stack"] as const)("%s", (combiner) => {
  test.each([
    ["accuracy", [0.4, 0.3, 0.3]],
    ["roc_auc", [0.7, 0.3]],
  ])("escapes the noisy members that spoil a mean, by %s", (metric, shares) => {
    const rows = classRows(1500, shares, [8, 0.2, 8, 8]);
    expect(scoreOf(rows, metric, combiner)).toBeGreaterThan(scoreOf(rows, metric, "mean") + 0.02);
  });
});

test("convex weights go by inverse variance, and follow the sample weights", () => {
  const rows = valueRows(6000, 1, [1, 2]);
  expect(fitConvexWeights(poolOf(rows), [0, 1])[0]).toBeCloseTo(0.8, 1);
  rows.members[1].oof.values.set(rows.target.values.subarray(0, 100));
  const weights = rows.target.values.map((_, row) => +(row < 100));
  expect(fitConvexWeights(poolOf({ ...rows, target: { ...rows.target, weights } }), [0, 1])).toEqual([0, 1]);
});

test("the ridge stack cancels a shared error with a negative weight", () => {
  const { target, members } = valueRows(4000, 1, [3, 0.1]);
  const doubled = members[0].oof.values.map((value, row) => 2 * value - members[1].oof.values[row] + 5);
  const stack = fitRidgeStack(poolOf({ target, members: [members[0], member("b", doubled, 1)] }), [0, 1]);
  expect(stack).toMatchObject({ weights: [expect.closeTo(2, 0.8), expect.closeTo(-1, 0.8)] });
});

test.each([false, true])(
  "the logistic stack undoes overconfidence and a wrong prior (balanced: %s)",
  (balanced) => {
    const { target, members } = classRows(8000, [0.7, 0.2, 0.1], [0]);
    const truth = members[0].oof.values;
    const skewed = combine({ kind: "logistic", weights: [1.5], offsets: [0, 1, 2] }, [truth]);
    const stack = fitLogisticStack(poolOf({ target, members: [member("a", skewed, 3)] }), [0], balanced);
    const misses = combine(stack, [skewed]).map((value, at) => Math.abs(value - truth[at]));
    expect(sum(misses) / misses.length).toBeLessThan(0.01);
  },
);

test("the rank mean ignores a member's scale", () => {
  const rows = classRows(1000, [0.5, 0.5], [1, 1]);
  const squeezed = rows.members[1].oof.values.map((value) => 0.495 + value / 100);
  const [plain, changed] = [rows.members[1], member("b", squeezed, 2)].map((other) => {
    const pool = poolOf({ ...rows, members: [rows.members[0], other] });
    return combine(fitRankMean(pool, [0, 1]), pool.members([0, 1]));
  });
  expect(Math.max(...plain.map((value, at) => Math.abs(value - changed[at])))).toBeLessThan(1e-6);
});

test("the table of logarithms agrees with Math.log", () => {
  fc.assert(
    fc.property(fc.double({ min: 1e-300, max: 1e300, noNaN: true }), (value) => {
      expect(logarithms(Float64Array.of(value), 0)[0]).toBeCloseTo(Math.log(value), 11);
    }),
  );
});
