import { expect, test } from "vitest";
import { pairTestFiles } from "./import-paths.ts";

test.each([
  ["name", ["oof_a.csv", "oof_b.csv"], ["test_b.csv", "test_a.csv"], [1, 0]],
  ["folder", ["a/oof.csv", "b/oof.csv"], ["b/test.csv", "a/test.csv"], [1, 0]],
  ["position, where names repeat", ["a/oof.npy", "b/oof.npy"], ["c/preds.npy", "d/preds.npy"], [0, 1]],
  ["position, where names say nothing", ["a.csv", "b.csv"], ["x.csv", "y.csv"], [0, 1]],
])("test files go with OOF files by %s", (_, oofs, tests, places) => {
  expect(pairTestFiles(oofs, tests)).toEqual(places.map((at) => [tests[at]]));
});

test.each([
  [["a/oof.csv", "b/oof.csv"], ["c/test.csv"], true],
  [["oof_a.csv", "oof_b.csv"], ["test_b.csv", "test_c.csv"], true],
  [["oof_a.csv", "oof_b.csv"], ["x.csv", "y.csv"], false],
])("%j and %j are not paired by guessing", (oofs, tests, areInOrder) => {
  expect(() => pairTestFiles(oofs, tests, areInOrder)).toThrow(/Cannot tell which/);
});
