import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Target } from "../task.ts";
import {
  anchorMetric,
  ascendingOrder,
  checkMetricSuits,
  customMetric,
  findMetric,
  measure,
  type ScoredRows,
} from "./index.ts";

const doubles = (...values: number[]): Float64Array => Float64Array.from(values);
const pets: Target = {
  task: { kind: "multiclass", classes: ["cat", "dog", "eel"] },
  values: doubles(0, 0, 0, 1, 2),
};
const depths: Target = { task: { kind: "regression", outputs: ["depth"] }, values: doubles(1, 3, 1, 3) };

test("ascendingOrder is a stable sort, even of doubles that round to one float", () => {
  const values = fc.oneof(
    fc.double({ noNaN: true }),
    fc.nat(5).map((step) => 1 - step * 1e-12),
  );
  fc.assert(
    fc.property(fc.array(values, { maxLength: 60 }), (list) => {
      const expected = [...list.keys()].sort((a, b) => +(list[a] > list[b]) - +(list[a] < list[b]));
      expect([...ascendingOrder(doubles(...list))]).toEqual(expected);
    }),
  );
});

test.each([
  ["balanced_acuracy", pets, /Did you mean "balanced_accuracy"/],
  ["roc_auc", pets, /for binary tasks, and this one is multiclass/],
  ["qwk", pets, /have no known order/],
  ["rmsle", { ...depths, values: doubles(1, -2) }, /negative values, such as -2/],
  ["gaussian_ll:poled", depths, /Did you mean "pooled"/],
  ["gaussian_ll:pooled=no", depths, /with no value/],
  ["gaussian_ll:ideal=", depths, /Give positive numbers/],
  ["gaussian_ll:weights=2,1", depths, /2 values for 1 target columns/],
  ["gaussian_ll:ideal=5", depths, /deviation of 1, which is not above/],
])("the metric %s is refused", (name, target, message) => {
  expect(() => checkMetricSuits(findMetric(name), target)).toThrow(message);
});

describe("gaussian_ll", () => {
  const constant = (mean: number, sigma: number) => ({
    values: doubles(mean, mean, mean, mean),
    sigma: doubles(sigma, sigma, sigma, sigma),
  });

  test("runs from the training mean and deviation to the truth with the ideal sigma", () => {
    const metric = findMetric("gaussian_ll:ideal=0.01");
    expect(measure(metric, constant(2, 1), depths)).toBe(0);
    expect(measure(metric, { ...constant(0, 0.01), values: depths.values }, depths)).toBeCloseTo(1, 12);
  });

  test("is clipped unless asked not to be, and needs a sigma", () => {
    expect(measure(findMetric("gaussian_ll"), constant(2, 0), depths)).toBe(0);
    expect(measure(findMetric("gaussian_ll:unclipped"), constant(2, 0.1), depths)).toBeLessThan(-1);
    expect(measure(findMetric("gaussian_ll"), { values: depths.values }, depths)).toBeNaN();
  });

  test("keeps the training reference on other rows", () => {
    const metric = anchorMetric(findMetric("gaussian_ll:unclipped"), depths);
    expect(measure(metric, constant(2, 1), { ...depths, values: doubles(7, 8, 9, 10) })).toBe(0);
  });
});

describe("a user's metric", () => {
  const define = (needs: string, score: (rows: ScoredRows) => unknown) =>
    customMetric({ name: "mine", higherIsBetter: true, needs, score });
  const total = (values: number[]): number => values.reduce((a, b) => a + b, 0);
  const plainHits = define("labels", ({ truth, predicted }) =>
    total(truth.map((label, row) => +(label === predicted[row]))),
  );
  const weightedCats = define("labels", ({ predicted, weights, classes }) =>
    total(weights.filter((_, row) => classes[predicted[row] as number] === "cat")),
  );
  const answers = { values: doubles(), labels: Int32Array.of(0, 0, 1, 1, 0) };
  const weighted = { ...pets, weights: doubles(0.5, 1, 1, 1, 4) };

  test("scores labels rightly whether or not it reads the weights", () => {
    expect(measure(plainHits, answers, pets)).toBe(3);
    expect(measure(weightedCats, answers, pets)).toBe(3);
    expect(measure(weightedCats, answers, weighted)).toBe(5.5);
  });

  test("may state its loss, and take the name of a built-in metric that is no default", () => {
    const definition = { name: "mape", higherIsBetter: false, needs: "values", loss: "absolute" };
    const metric = customMetric({ ...definition, score: () => 7 });
    expect([metric.loss, measure(metric, depths, depths)]).toEqual(["absolute", 7]);
  });

  test("must read the weights if the rows have any", () => {
    checkMetricSuits(weightedCats, weighted);
    expect(() => checkMetricSuits(plainHits, weighted)).toThrow(/Use "weights" in it/);
  });

  test("gets plain rows of probabilities and values", () => {
    const seen: ScoredRows[] = [];
    const record = (rows: ScoredRows): number => seen.push(rows);
    measure(
      define("probabilities", record),
      { values: doubles(0.5, 0.25, 0.25) },
      { ...pets, values: doubles(2) },
    );
    expect(seen.at(-1)).toEqual({
      truth: [2],
      predicted: [[0.5, 0.25, 0.25]],
      weights: [1],
      classes: ["cat", "dog", "eel"],
    });
    measure(define("values", record), { values: doubles(4, 5, 6, 7) }, depths);
    expect(seen.at(-1)).toMatchObject({ truth: [1, 3, 1, 3], predicted: [4, 5, 6, 7] });
  });

  test.each([
    [{ name: "rmse" }, /"metric.name" is the name of a built-in metric/],
    [{ needs: "label" }, /Did you mean "labels"/],
    [{ higherIsBetter: undefined }, /"metric.higherIsBetter" is missing/],
    [{ score: 3 }, /"metric.score" must be a function/],
    [{ score: () => Promise.resolve(1) }, /returned object. Return a number/],
    [{ score: () => JSON.parse("{") }, /The metric "mine" failed/],
  ])("%j is refused", (change, message) => {
    const definition = { name: "mine", higherIsBetter: true, needs: "labels", score: () => 1, ...change };
    expect(() => measure(customMetric(definition), answers, pets)).toThrow(message);
  });
});
