import { InputError, type NumericColumn } from "@foldfarm/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BINARY, MULTICLASS, REGRESSION, sampleRows, tryLearner } from "../contract.suite.ts";
import type { Dataset } from "../learner.ts";
import { drawRows, meanOf, numbers, tableOf } from "../trees/trees.suite.ts";
import { gbdt } from "./spec.ts";

/** One whole step of one exact tree. */
const ONE_TREE = { learningRate: 1, rowSample: 1, columnSample: 1, randomSplits: 0, minLeafRows: 1, l2: 0 };

function fitted(train: Dataset, params: object, rounds = 1): Promise<Float64Array> {
  const changes = { train, valid: undefined, rounds };
  return tryLearner(gbdt, { ...ONE_TREE, ...params }).fitAndPredict(REGRESSION, changes, train.features);
}

function squaresAboutMean(values: Float64Array): number {
  const mean = values.length && meanOf(values);
  return values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
}

describe("a tree", () => {
  test("takes the best split that a search of every threshold finds", async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 19 }), async (seed, width) => {
        const columns: number[][] = [];
        const train = drawRows(
          60,
          seed,
          (rng) => [
            rng.normal(),
            ...Array.from({ length: width }, (_, i) => (rng.below(8) ? rng.below(2 + 2 * i) : NaN)),
          ],
          (values) => (columns.push(values), numbers(values)),
        );
        const errors = columns.flatMap((values) =>
          [-1, ...new Set(values)].flatMap((threshold) =>
            [true, false].map((isMissingLeft) => {
              const side = (isLeft: boolean) =>
                train.target.filter(
                  (_, row) =>
                    isLeft === (Number.isNaN(values[row]) ? isMissingLeft : values[row] <= threshold),
                );
              return squaresAboutMean(side(true)) + squaresAboutMean(side(false));
            }),
          ),
        );
        const residuals = (await fitted(train, { leaves: 2 })).map((value, row) => value - train.target[row]);
        expect(squaresAboutMean(residuals)).toBeCloseTo(Math.min(...errors), 3);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  const noise = drawRows(500, 1, (rng) => [rng.normal(), rng.uniform(), rng.uniform()], numbers);

  test("keeps to its leaves, depth, bins and least rows", async () => {
    expect(new Set(await fitted(noise, { leaves: 256 })).size).toBe(256);
    expect(new Set(await fitted(noise, { depth: 2 })).size).toBe(4);
    expect(new Set(await fitted(noise, { bins: 3 })).size).toBe(9);
    const values = await fitted(noise, { minLeafRows: 40 });
    const sizes = [...new Set(values)].map((leaf) => values.filter((value) => value === leaf).length);
    expect(sizes.length).toBeGreaterThan(5);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(40);
  });

  test.each([
    [{}, 1],
    [{ l2: 30 }, 10 / 40],
    [{ l1: 4 }, 6 / 10],
    [{ l1: 11 }, 0],
    [{ learningRate: 0.1 }, 0.1],
  ])("with %o steps by %d of the way", async (params, share) => {
    const target = Float64Array.from({ length: 20 }, (_, row) => (row % 2 ? 1 : -1));
    const values = await fitted({ features: tableOf(20, numbers(target)), target }, params);
    values.forEach((value, row) => expect(value).toBeCloseTo(share * target[row], 6));
  });

  test("credits a column with the squared error that it removed, in standard scores", async () => {
    const train = drawRows(
      300,
      1,
      (rng) => {
        const [a, b] = [rng.below(2), rng.below(2)];
        return [3 * a + b, b, 7, a];
      },
      numbers,
    );
    const { importance } = await tryLearner(gbdt, ONE_TREE).fit(REGRESSION, {
      train,
      valid: undefined,
      rounds: 1,
    });
    const [b, constant, a] = importance!;
    expect(a + b).toBeCloseTo(300, 1);
    expect(a / 300).toBeCloseTo(0.9, 1);
    expect(constant).toBe(0);
  });
});

describe("sampling", () => {
  test("draws the stated share of columns, and others for another seed", async () => {
    const train = drawRows(300, 1, (rng) => Array.from({ length: 21 }, () => rng.normal()), numbers);
    const { fit } = tryLearner(gbdt, { ...ONE_TREE, columnSample: 0.25, leaves: 100 });
    const used = async (seed: number) =>
      (await fit(REGRESSION, { train, valid: undefined, rounds: 1, seed })).importance!.flatMap(
        (gain, column) => (gain > 0 ? [column] : []),
      );
    expect(await used(1)).toHaveLength(5);
    expect(await used(2)).not.toEqual(await used(1));
  });

  test("weighs the rows that it draws, so a split's gain is unbiased", async () => {
    const train = drawRows(
      20_000,
      1,
      (rng) => {
        const x = rng.below(2);
        return [x + rng.normal(), x];
      },
      numbers,
    );
    const gain = async (rowSample: number) =>
      (
        await tryLearner(gbdt, { ...ONE_TREE, rowSample }).fit(REGRESSION, {
          train,
          valid: undefined,
          rounds: 1,
        })
      ).importance![0];
    const ratio = (await gain(0.3)) / (await gain(1));
    expect(ratio).not.toBe(1);
    expect(Math.abs(ratio - 1)).toBeLessThan(0.1);
  });
});

describe("early stopping", () => {
  test.each([BINARY, MULTICLASS, REGRESSION])(
    "keeps the best round and reports its true loss, for %o",
    async (goal) => {
      const { fit, predict } = tryLearner(gbdt, { learningRate: 0.3, patience: 7 });
      const valid = {
        ...sampleRows(goal, 150, 2),
        weights: new Float64Array(150).map((_, row) => 0.5 + (row % 2)),
      };
      const { model, rounds, curve } = await fit(goal, { valid });
      expect(curve).toHaveLength(rounds! + 7);
      const [values] = await predict(goal, model, valid.features);
      const losses = valid.target.map(
        (value, row) =>
          valid.weights[row] *
          (goal.kind === "regression"
            ? (values[row] - value) ** 2
            : -Math.log(values[row * goal.classes + value])),
      );
      expect(meanOf(losses)).toBeCloseTo(Math.min(...curve!), 4);
      expect((await fit(goal, { valid: undefined, rounds })).model).toEqual(model);
    },
  );
});

describe("a quantile", () => {
  const spreading = (rows: number, seed: number) =>
    drawRows(
      rows,
      seed,
      (rng) => {
        const x = rng.uniform();
        return [1000 + 2 * x + (0.2 + 3 * x) * rng.normal(), x, rng.uniform()];
      },
      numbers,
    );
  const [train, valid, held] = [20_000, 2000, 8000].map(spreading);
  const sharesBelow = (values: Float64Array) => held.target.map((value, row) => Number(value < values[row]));

  test.each([0.05, 0.5, 0.84])(
    "of %d has that share of new rows below it, where noise is low or high",
    async (quantile) => {
      const { fitAndPredict } = tryLearner(gbdt, { quantile, learningRate: 0.1, leaves: 8, patience: 20 });
      const isBelow = sharesBelow(await fitAndPredict(REGRESSION, { train, valid }, held.features));
      const { values } = held.features.columns[0] as NumericColumn;
      const fourErrors = 4 * Math.sqrt(quantile * (1 - quantile) * (1 / 2000 + 1 / 4000));
      for (const isNoisy of [false, true]) {
        const part = isBelow.filter((_, row) => values[row] > 0.5 === isNoisy);
        expect(Math.abs(meanOf(part) - quantile)).toBeLessThan(fourErrors);
      }
    },
  );

  test("keeps its coverage when the trees overfit", async () => {
    const { fitAndPredict } = tryLearner(gbdt, {
      quantile: 0.16,
      learningRate: 1,
      leaves: 256,
      minLeafRows: 1,
    });
    const changes = { train: spreading(6000, 3), valid: undefined, rounds: 60 };
    const isBelow = sharesBelow(await fitAndPredict(REGRESSION, changes, held.features));
    expect(Math.abs(meanOf(isBelow) - 0.16)).toBeLessThan(0.045);
  });

  test("stops by the pinball loss", async () => {
    const { fit, predict } = tryLearner(gbdt, { quantile: 0.16 });
    const { model, curve } = await fit(REGRESSION, { train: spreading(500, 3), valid });
    const [values] = await predict(REGRESSION, model, valid.features);
    const errors = values.map((value, row) => valid.target[row] - value);
    expect(Math.min(...curve!)).toBeCloseTo(
      meanOf(errors.map((error) => Math.max(0.16 * error, -0.84 * error))),
      4,
    );
  });

  test("gives each leaf its weighted quantile, whatever the outliers", async () => {
    const target = Float64Array.of(1, 2, 3, 4, -1e9, 11, 12, 13, 14, 1e9);
    const features = tableOf(10, numbers(target.map((_, row) => Number(row >= 5))));
    const ends = (values: Float64Array) => [values[0], values[9]].map((value) => Number(value.toFixed(4)));
    expect(ends(await fitted({ features, target }, { quantile: 0.5 }))).toEqual([2, 13]);
    const weights = Float64Array.of(0.5, 0.5, 0.5, 3.5, 0, 3, 0.5, 0.5, 0.5, 0.5);
    expect(ends(await fitted({ features, target, weights }, { quantile: 0.5 }))).toEqual([4, 11]);
  });

  test("is refused for classes", async () => {
    await expect(tryLearner(gbdt, { quantile: 0.5 }).fit(BINARY)).rejects.toThrow(InputError);
  });
});
