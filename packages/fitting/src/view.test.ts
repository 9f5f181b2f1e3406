import { BUILT_IN_ENGINE } from "@foldfarm/formats";
import { expect, test } from "vitest";
import { priorOf, type Examples } from "./datasets.ts";
import { buildView } from "./view.ts";

/** One row in twenty is positive. */
function examples(rows: number, weight?: number): Examples {
  const values = new Float64Array(rows).map((_, row) => Number(row % 20 === 0));
  return {
    features: { rows, columns: [{ kind: "numeric", name: "x", values: new Float32Array(values) }] },
    target: {
      task: { kind: "binary", classes: ["no", "yes"] },
      values,
      ...(weight && { weights: values.map(() => weight) }),
    },
  };
}

const viewOf = (train: Examples, transforms: Record<string, unknown>[]) =>
  buildView(
    {
      learner: "linear",
      version: 1,
      engine: BUILT_IN_ENGINE,
      params: {},
      transforms,
      classWeight: "none",
      logTarget: false,
    },
    0,
    { train, reference: { ...examples(2000), weight: 1 } },
  );

test("under-sampling beside reference rows is undone to the table's own shares", () => {
  const { train, thinning } = viewOf(examples(200), [{ undersample: {} }]);
  expect(priorOf(train.target)![1] / thinning![1]).toBeCloseTo(0.05, 12);
  expect(train.target.weights).toBeUndefined();
});

test("a reference row without a weight counts as an average training row", () => {
  expect(new Set(viewOf(examples(200, 190_000), []).train.target.weights)).toEqual(new Set([190_000]));
});
