import { allRows, createRng, takeRows } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { BINARY, MULTICLASS, REGRESSION, sampleRows, skill, tryLearner } from "../contract.suite.ts";
import type { Dataset, Goal } from "../learner.ts";
import { sparse } from "../sparse/spec.ts";
import { textcnn } from "./spec.ts";

const FILLERS = ["the", "dress", "fabric", "size", "was", "and", "colour"];
/** The first two have the same words, so only their order tells them apart. */
const VERDICTS = ["bad not good", "good not bad", "simply superb"];

/** Synthetic reviews, in each of which one phrase gives the target. */
function reviews(goal: Goal, rows: number, seed: number): Dataset {
  const rng = createRng(seed);
  const target = new Float64Array(rows).map(() => rng.below(goal === BINARY ? 2 : 3));
  const levels = Array.from(target, (label) =>
    rng
      .shuffle([VERDICTS[label], ...Array.from({ length: 5 }, () => FILLERS[rng.below(FILLERS.length)])])
      .join(" "),
  );
  return {
    features: {
      rows,
      columns: [],
      texts: [{ name: "review", levels, codes: Int32Array.from(allRows(rows)) }],
    },
    target,
  };
}

describe.for([sparse, textcnn])("$name on text", (spec) => {
  const { fit, predict, fitAndPredict } = tryLearner(spec);
  const data = (goal: Goal, rows = 400) => ({ train: reviews(goal, rows, 1), valid: reviews(goal, 100, 2) });

  test.for([BINARY, MULTICLASS, REGRESSION])("learns from the order of words, for %j", async (goal) => {
    const { features, target } = reviews(goal, 200, 3);
    expect(skill(goal, await fitAndPredict(goal, data(goal), features), target)).toBeGreaterThan(0.9);
    const refit = { ...data(goal), valid: undefined, rounds: 5 };
    expect(skill(goal, await fitAndPredict(goal, refit, features), target)).toBeGreaterThan(0.8);
  });

  test("repeats itself, and predicts each row alone, with or without text", async () => {
    const { model } = await fit(REGRESSION, data(REGRESSION));
    expect(Buffer.compare(model, (await fit(REGRESSION, data(REGRESSION))).model)).toBe(0);
    const levels = ["good not bad", "未知の言葉", "very ".repeat(5000)];
    const table = {
      rows: 4,
      columns: [],
      texts: [{ name: "review", levels, codes: Int32Array.of(2, 1, -1, 0) }],
    };
    const [whole, ...alone] = await predict(
      REGRESSION,
      model,
      table,
      ...[0, 1, 2, 3].map((row) => takeRows(table, Uint32Array.of(row))),
    );
    expect(alone.map(([value]) => value)).toEqual([...whole]);
  });

  test("believes the rows that have the weight", async () => {
    const { train, valid } = data(BINARY, 800);
    const contradicted = {
      ...train,
      target: train.target.map((label, row) => (row % 3 ? 1 - label : label)),
      weights: train.target.map((_, row) => (row % 3 ? 0 : 3)),
    };
    const predictions = await fitAndPredict(BINARY, { train: contradicted, valid }, valid.features);
    expect(skill(BINARY, predictions, valid.target)).toBeGreaterThan(0.9);
  });

  test("predicts each part of the validation rows, and survives tiny folds", async () => {
    const { train, valid } = data(MULTICLASS);
    const parts = Uint8Array.from(valid.target, (_, row) => row % 2);
    const { partPredictions } = await fit(MULTICLASS, { train, valid: { ...valid, parts } });
    expect(skill(MULTICLASS, partPredictions!, valid.target)).toBeGreaterThan(0.9);
    for (const goal of [MULTICLASS, REGRESSION])
      for (const rows of [1, 2]) await fitAndPredict(goal, data(goal, rows), valid.features);
  });
});

test("textcnn refuses a table without text", async () => {
  await expect(tryLearner(textcnn).fit(BINARY, { train: sampleRows(BINARY, 10, 1) })).rejects.toThrow(
    "reads only text",
  );
});
