import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BINARY, REGRESSION, skill, tryLearner } from "../contract.suite.ts";
import { forest } from "../forest/spec.ts";
import { gbdt } from "../gbdt/spec.ts";
import type { Dataset, Goal } from "../learner.ts";
import { category, drawRows, numbers, rootMeanSquare, tableOf } from "./trees.suite.ts";

const trials = {
  gbdt: tryLearner(gbdt, { learningRate: 0.3, rounds: 60, patience: 10 }),
  "gbdt with only random splits": tryLearner(gbdt, {
    learningRate: 0.3,
    rounds: 60,
    patience: 10,
    randomSplits: 1,
  }),
  "random forest": tryLearner(forest, { trees: 10, columnSample: 1 }),
  "extra trees": tryLearner(forest, { trees: 10, columnSample: 1, randomThresholds: true }),
};

describe.each(Object.entries(trials))("%s", (_, { fit, fitAndPredict }) => {
  /** Predictions for new rows, and their targets. */
  async function heldOut(goal: Goal, draw: (seed: number) => Dataset): Promise<[Float64Array, Float64Array]> {
    const [train, valid, held] = [1, 2, 3].map(draw);
    return [await fitAndPredict(goal, { train, valid }, held.features), held.target];
  }

  test.each([-1, 1, 5])("learns that a missing value means %d", async (meaning) => {
    const results = await heldOut(REGRESSION, (seed) =>
      drawRows(
        400,
        seed,
        (rng) => {
          const x = rng.below(10) - 4.5;
          return rng.below(4) === 0 ? [meaning, NaN] : [Math.sign(x), x];
        },
        numbers,
      ),
    );
    expect(rootMeanSquare(...results)).toBeLessThan(0.01);
  });

  test("sends a missing value the way of most rows, if training had none", async () => {
    for (const common of [0, 1]) {
      const train = drawRows(
        300,
        1,
        (rng) => new Array<number>(2).fill(rng.below(5) ? common : 1 - common),
        numbers,
      );
      const [value] = await fitAndPredict(REGRESSION, { train, valid: train }, tableOf(1, numbers([NaN])));
      expect(value).toBeCloseTo(common, 1);
    }
  });

  test("divides a category's levels any way, missing ones too", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.boolean(), { minLength: 3, maxLength: 32, size: "max" }),
        async (isHigh) => {
          const results = await heldOut(REGRESSION, (seed) =>
            drawRows(
              600,
              seed,
              (rng) => {
                const place = rng.below(isHigh.length);
                return [Number(isHigh[place]), place - 1];
              },
              (codes) => category(codes, isHigh.length - 1),
            ),
          );
          expect(rootMeanSquare(...results)).toBeLessThan(0.05);
        },
      ),
      { seed: 1, numRuns: 5 },
    );
  });

  test("learns from 500 levels among 100,000, and nothing from a row's own level", async () => {
    const draw = (seed: number) =>
      drawRows(
        5000,
        seed,
        (rng) => {
          const level = rng.below(500);
          return [level % 2, 199 * level, rng.below(100_000)];
        },
        (codes) => category(codes, 100_000),
      );
    expect(skill(BINARY, ...(await heldOut(BINARY, draw)))).toBeGreaterThan(0.97);
    const [signal, noise] = (await fit(BINARY, { train: draw(1), valid: draw(2) })).importance!;
    expect(noise).toBeLessThan(signal / 20);
  });

  test("finds the one useful column in 2,000", async () => {
    const train = drawRows(
      100,
      1,
      (rng) => {
        const values = Array.from({ length: 2000 }, () => rng.below(3));
        return [values[1234], ...values];
      },
      numbers,
    );
    const { importance } = await fit(REGRESSION, { train, valid: undefined, rounds: 5 });
    expect(importance!.indexOf(Math.max(...importance!))).toBe(1234);
  });

  test("tells 100 classes apart", async () => {
    const goal: Goal = { kind: "classification", classes: 100 };
    const [train, held] = [1, 2].map((seed) =>
      drawRows(
        1500,
        seed,
        (rng) => {
          const label = rng.below(100);
          return [label, label % 10, Math.floor(label / 10)];
        },
        numbers,
      ),
    );
    const predictions = await fitAndPredict(goal, { train, valid: undefined, rounds: 15 }, held.features);
    expect(skill(goal, predictions, held.target)).toBeGreaterThan(0.95);
  });
});
