import { createRng } from "@foldfarm/core";
import { expect, test } from "vitest";
import { BINARY, learnerContract, sampleRows, skill, tryLearner } from "../contract.suite.ts";
import { svm } from "./spec.ts";

learnerContract(svm, { params: { kernel: "linear" } });

test("the Gaussian kernel learns a band that no line separates", async () => {
  const [train, held] = [1, 3].map((seed) => {
    const { features } = sampleRows(BINARY, 600, seed);
    return {
      features,
      target: Float64Array.from(features.columns[0].values, (x) => Number(Math.abs(x) < 0.7)),
    };
  });
  const skillOf = async (params: object) =>
    skill(BINARY, await tryLearner(svm, params).fitAndPredict(BINARY, { train }, held.features), held.target);
  expect(await skillOf({ landmarks: 100 })).toBeGreaterThan(0.93);
  expect(await skillOf({ kernel: "linear" })).toBeLessThan(0.65);
});

test("probabilities are near the chances that the labels were drawn with", async () => {
  const chancesOf = ({ columns }) => Float64Array.from(columns[0].values, (x) => 1 / (1 + Math.exp(-2 * x)));
  const [rng, { features }, held] = [createRng(5), sampleRows(BINARY, 3000, 1), sampleRows(BINARY, 500, 3)];
  const train = { features, target: chancesOf(features).map((chance) => Number(rng.uniform() < chance)) };
  const shares = await tryLearner(svm, { kernel: "linear" }).fitAndPredict(BINARY, { train }, held.features);
  const misses = chancesOf(held.features).map((chance, row) => Math.abs(shares[2 * row + 1] - chance));
  expect(misses.reduce((sum, miss) => sum + miss) / 500).toBeLessThan(0.03);
});
