import { expect, test } from "vitest";
import { numeric, REGRESSION, sampleRows, tryLearner } from "../contract.suite.ts";
import { knn } from "./spec.ts";

test("votes are weighted by 1 over the distance, or alike", async () => {
  const train = {
    features: { rows: 4, columns: [numeric("x", [0, 1, 4, 9])] },
    target: Float64Array.of(0, 10, 50, 90),
  };
  const query = { rows: 1, columns: [numeric("x", [2])] };
  const predict = async (weighting: string) =>
    (await tryLearner(knn, { neighbours: 3, weighting }).fitAndPredict(REGRESSION, { train }, query))[0];
  expect(await predict("uniform")).toBeCloseTo(20, 4);
  expect(await predict("distance")).toBeCloseTo((0 / 2 + 10 / 1 + 50 / 2) / (1 / 2 + 1 + 1 / 2), 4);
});

test("searching a twentieth of the rows nearly always finds the true neighbours", async () => {
  const train = sampleRows(REGRESSION, 20_000, 1);
  const { features } = sampleRows(REGRESSION, 300, 3);
  const [near, exact] = await Promise.all(
    [1000, 20_000].map((candidates) =>
      tryLearner(knn, { candidates }).fitAndPredict(REGRESSION, { train }, features),
    ),
  );
  expect(near.filter((value, row) => Math.abs(value - exact[row]) < 1e-9).length).toBeGreaterThan(285);
});
