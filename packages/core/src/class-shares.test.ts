import { expect, test } from "vitest";
import { classShares } from "./class-shares.ts";

const values = Float64Array.of(0, 2, 2, 2);

test("shares follow the rows, their weights and the smoothing", () => {
  expect(classShares({ values }, 3)).toEqual([0.25, 0, 0.75]);
  expect(classShares({ values, weights: Float64Array.of(3, 1, 0, 0) }, 3)).toEqual([0.75, 0, 0.25]);
  expect(classShares({ values }, 3, 2)).toEqual([0.3, 0.2, 0.5]);
});

test("rows with no weight give shares of 0, not NaN", () => {
  expect(classShares({ values, weights: new Float64Array(4) }, 3)).toEqual([0, 0, 0]);
});
