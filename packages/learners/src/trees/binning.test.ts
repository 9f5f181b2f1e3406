import { createRng } from "@foldfarm/core";
import { Heap, type TreeKernels } from "@foldfarm/kernels";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findEdges } from "./edges.ts";
import { binLevels, dealFolds, levelMean } from "./levels.ts";
import { Quantiser } from "./quantiser.ts";

const SEEDED = { seed: 1, numRuns: 100 };

function quantiser(longest: number): Quantiser {
  const heap = new Heap();
  return new Quantiser(heap, heap.link<TreeKernels>("trees"), longest);
}

test("a value's bin is 1 + the edges below it, or 0 if it is missing", () => {
  const scratch = quantiser(600);
  const floats = fc.float32Array({ maxLength: 600, size: "max" });
  fc.assert(
    fc.property(floats, floats, fc.integer({ min: 2, max: 255 }), (training, values, bins) => {
      const edges = scratch.edgesOf(training, bins);
      expect(edges.length).toBeLessThan(bins);
      expect(edges.every((edge, i) => i === 0 || edge > edges[i - 1])).toBe(true);
      const expected = Array.from(values, (value) =>
        Number.isNaN(value) ? 0 : 1 + edges.filter((edge) => edge < value).length,
      );
      expect([...scratch.binsOf(values, edges)]).toEqual(expected);
    }),
    SEEDED,
  );
});

test("distinct values get distinct bins while there are enough", () => {
  const scratch = quantiser(255);
  fc.assert(
    fc.property(fc.float32Array({ maxLength: 255, size: "max", noNaN: true }), (values) => {
      const bins = scratch.binsOf(values, scratch.edgesOf(values, 255));
      expect(new Set(bins).size).toBe(new Set(values).size);
    }),
    SEEDED,
  );
});

test("a very common value takes one bin, and leaves the rest to the others", () => {
  const sorted = Float32Array.from({ length: 10_000 }, (_, i) => Math.max(i - 8999, 0));
  const edges = findEdges(sorted, 11);
  expect(edges[0]).toBe(0.5);
  expect(edges).toHaveLength(10);
  edges.slice(1).forEach((edge, i) => expect(Math.abs(edge - edges[i] - 100)).toBeLessThan(15));
});

test("a column's edges are found once for each number of bins", () => {
  const values = Float32Array.from({ length: 100 }, (_, i) => i);
  const edges = quantiser(100).edgesOf(values, 10);
  expect(quantiser(100).edgesOf(values, 10)).toBe(edges);
  expect(quantiser(100).edgesOf(values, 4)).toHaveLength(3);
});

test("rare levels share a bin with unseen ones, unless that bin holds missing values", () => {
  const counts = Int32Array.from({ length: 42 }, (_, level) => (level === 0 || level === 41 ? 0 : level));
  const { levelBins, isExact } = binLevels(counts);
  expect([levelBins[40], levelBins[10], levelBins[9], levelBins[41], isExact]).toEqual([1, 31, 0, 0, false]);
  expect(binLevels(counts.with(0, 5)).levelBins[9]).toBe(31);
});

test("a row's level mean never holds its own target, beyond its part in the overall mean", () => {
  const rows = 2000;
  const rng = createRng(1);
  const codes = Int32Array.from({ length: rows }, () => rng.below(200));
  const column = { kind: "category", name: "c", codes, levels: new Array<string>(200).fill("") } as const;
  const target = Float64Array.from(codes, () => rng.normal());
  const folds = dealFolds(rows, rng);
  const [before, after] = [target, target.with(0, target[0] + 1)].map((values) =>
    levelMean(column, (row) => values[row], undefined, folds),
  );
  expect(Math.abs(after.byRow[0] - before.byRow[0])).toBeLessThan(1 / rows);
  expect(after.byLevel[codes[0] + 1] - before.byLevel[codes[0] + 1]).toBeGreaterThan(0.03);
});
