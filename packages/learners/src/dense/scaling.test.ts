import fc from "fast-check";
import { expect, test } from "vitest";
import { findFences, fitScaling } from "./scaling.ts";

test("fences are ten times as far from the median as nine distinct values in ten", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -50, max: 500 }), { minLength: 2, size: "medium" }), (values) => {
      const sorted = Float32Array.from(values).sort();
      const distinct = [...new Set(sorted)];
      fc.pre(distinct.length > 1);
      const median = distinct[(distinct.length - 1) >> 1];
      const distances = distinct.map((value) => Math.abs(value - median)).sort((a, b) => a - b);
      const reach = 10 * distances[1 + Math.floor(0.9 * (distinct.length - 2))];
      expect(findFences(sorted)).toEqual([median - reach, median + reach]);
    }),
  );
});

test("a common sentinel does not flatten the other values", () => {
  const values = new Float32Array(1000).map((_, row) => (row % 3 ? row / 1000 : -9999));
  const { low, factor, irregular } = fitScaling(values);
  expect([low, irregular]).toEqual([values[1], true]);
  expect(factor).toBeGreaterThan(2);
});
