import { createRng, foldSettings, makeFolds, type RowIndices } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { fitBlend } from "./fit-blend.ts";
import { standardError } from "./noise.ts";
import { type BlendInput, Procedure } from "./procedure.ts";
import { classRows, inputOf } from "./synthetic.suite.ts";
import { range, sum } from "./vectors.ts";

test("over 50 label shuffles the cross-fitted score is at chance, and the in-sample score is not", () => {
  const { members, target } = classRows(1000, [0.65, 0.2, 0.15], range(20).fill(1));
  const scores = range(50).map((seed) => {
    const values = createRng(seed).shuffle(target.values.slice());
    return fitBlend(inputOf({ members, target: { ...target, values } }, "balanced_accuracy")).score;
  });
  const errorsAboveChance = (values: number[]): number =>
    (sum(values) / values.length - 1 / 3) / standardError(values);
  expect(Math.abs(errorsAboveChance(scores.map(({ crossFitted }) => crossFitted)))).toBeLessThan(3);
  expect(errorsAboveChance(scores.map(({ inSample }) => inSample))).toBeGreaterThan(3);
});

describe.each([
  [400, {}],
  [8000, {}],
  [400, { count: 12, repeats: 2 }],
  [400, { group: "site", repeats: 2, holdout: 0.2 }],
  [400, { time: "day" }],
  [400, { time: "day", count: 9, holdout: 0.1 }],
  [400, { column: "given" }],
])("%i rows in folds of %j", (rows, stated) => {
  const cells = {
    site: (row: number) => row % 37,
    day: (row: number) => row % 50,
    given: (row: number) => (row % 4) - 1,
  };
  const settings = foldSettings.parse(stated);
  const [together, time, given] = [settings.group, settings.time, settings.column].map((name) =>
    name === undefined
      ? undefined
      : {
          kind: "numeric" as const,
          name,
          values: Float64Array.from(range(rows), cells[name as keyof typeof cells]),
        },
  );
  const synthetic = classRows(rows, [0.6, 0.3, 0.1], [0.5, 1, 2]);
  const { folds } = makeFolds(settings, synthetic.target, { together, time, given });
  const input = { ...inputOf(synthetic, "f1_macro", { review: { accuracy: 0.8 } }), folds };
  const procedure = new Procedure(input);
  const relabelOutside = (kept: RowIndices): BlendInput => {
    const isKept = new Set(kept);
    const values = input.target.values.map((label, row) => (isKept.has(row) ? label : (label + 1) % 3));
    return { ...input, target: { ...input.target, values } };
  };

  test("a split's blend depends on no label outside its training rows", () => {
    for (const [split, { train }] of procedure.splits.entries()) {
      expect(new Procedure(relabelOutside(train)).fitSplit(split).blend).toEqual(
        procedure.fitSplit(split).blend,
      );
    }
  });

  test("a row is scored once, by a split that trains on no more than one of the row's folds does", () => {
    const scored = procedure.splits.flatMap(({ valid }) => [...valid]);
    expect(new Set(scored).size).toBe(scored.length);
    for (const { train, valid } of procedure.splits) {
      const wider = folds.filter((fold) => new Set([...fold.train, ...train]).size === fold.train.length);
      expect(wider.flatMap((fold) => [...fold.valid])).toEqual(expect.arrayContaining([...valid]));
    }
  });

  test("rows that no fold validates change nothing, even if every member predicts them", () => {
    const validated = Uint32Array.from(folds.flatMap(({ valid }) => [...valid]));
    expect(fitBlend(relabelOutside(validated))).toEqual(fitBlend(input));
  });
});
