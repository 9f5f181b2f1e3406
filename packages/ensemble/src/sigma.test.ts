import { anchorMetric, createRng, findMetric } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { applyBlend } from "./blend.ts";
import { scorePredictions } from "./decision.ts";
import { fitBlend } from "./fit-blend.ts";
import { PredictionMean } from "./prediction-mean.ts";
import { byName, inputOf, member, type Synthetic, valueRows } from "./synthetic.suite.ts";

const doubles = (...values: number[]): Float64Array => Float64Array.from(values);

/** Errors whose size varies by row and output. Only the member with the worst means knows it, and a third too low. */
function spectra(rows: number, outputs: number, seed: number): Synthetic {
  const rng = createRng(seed);
  const { target, members } = valueRows(rows, outputs, [30], seed + 100);
  const sizes = target.values.map(
    (_, at) => (at % outputs === 0 ? 0.05 : 0.5) * Math.exp(0.7 * rng.normal()),
  );
  const good = target.values.map((value, at) => value + sizes[at] * rng.normal());
  return {
    target,
    members: [
      member(
        "good",
        good,
        outputs,
        sizes.map(() => rng.uniform()),
      ),
      member(
        "knowing",
        members[0].oof.values,
        outputs,
        sizes.map((size) => size / 3),
      ),
      member("bare", good, outputs),
    ],
  };
}

describe("283 outputs on 300 rows", () => {
  const name = "gaussian_ll:weights=57.846,1:ideal=1e-6,1e-5:pooled";
  const training = spectra(300, 283, 1);
  const result = fitBlend(inputOf(training, name));

  test("take means and sigmas each from the member that has them right, and beat a constant sigma", () => {
    const { members, sigmaWeights } = result.blend;
    expect(sigmaWeights?.[members.indexOf("knowing")]).toBe(1);
    expect(Math.abs(result.members[1].weight)).toBeLessThan(0.01);
    expect(result.score.crossFitted).toBeGreaterThan(result.members[2].score + 0.02);
    expect(result.metrics[`${name}:unclipped`]).toBe(result.score.crossFitted);
  });

  test("get intervals that cover as they claim", () => {
    expect(result.intervals).toEqual({
      oneSigma: expect.closeTo(0.683, 1.5),
      twoSigma: expect.closeTo(0.954, 1.5),
    });
  });

  test("score the same on new rows", () => {
    const fresh = spectra(300, 283, 2);
    const predicted = applyBlend(JSON.parse(JSON.stringify(result.blend)), byName(fresh));
    const score = scorePredictions(
      anchorMetric(findMetric(name), training.target),
      result.blend.decision,
      predicted,
      fresh.target,
    );
    expect(score).toBeCloseTo(result.score.crossFitted, 2);
  });

  test("need the sigma that they were fitted with", () => {
    const members = training.members.map(({ name, oof }) => member(name, oof.values, 283));
    expect(() => applyBlend(result.blend, byName({ members }))).toThrow(
      /needs sigmas from the member "knowing"/,
    );
  });
});

test("members with no sigma get the best constant one, and a sigma of 0 does no harm", () => {
  const rows = valueRows(2000, 1, [2]);
  const zero = member("zero", rows.members[0].oof.values, 1, new Float64Array(2000));
  for (const members of [rows.members, [zero]]) {
    const { blend } = fitBlend(inputOf({ ...rows, members }, "rmse", { decision: "sigma_scale" }));
    expect(applyBlend(blend, byName({ members })).sigma?.[0]).toBeCloseTo(2, 0.7);
  }
});

test("PredictionMean averages values and variances, and marks the rows that it never got", () => {
  const mean = new PredictionMean(3, 1);
  mean.add(doubles(1, 5), Uint32Array.of(0, 2), doubles(1, 2));
  mean.add(doubles(3), Uint32Array.of(0), doubles(7));
  expect(mean.result()).toEqual({
    rows: 3,
    outputs: 1,
    values: doubles(2, 0, 5),
    sigma: doubles(5, 0, 2),
    scored: Uint8Array.of(1, 0, 1),
  });
  expect(() => mean.add(doubles(1, 2, 3))).toThrow(/Expected 3 sigmas/);
});

test("PredictionMean on the log scale is not swayed by one high fold", () => {
  const mean = new PredictionMean(1, 1, true);
  for (const value of [0, 99]) mean.add(doubles(value));
  expect(mean.result().values[0]).toBeCloseTo(9, 12);
});
