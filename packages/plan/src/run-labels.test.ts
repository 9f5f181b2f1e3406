import { parseExperiment } from "@foldfarm/core";
import type { RunSetup } from "@foldfarm/formats";
import { expect, test } from "vitest";
import { labelOf, withRunIds } from "./run-labels.ts";

const experiment = parseExperiment({ data: { train: "train.csv", target: "y" } });
const run = (name?: string, earlier?: RunSetup["earlier"]): RunSetup => ({
  experiment,
  uploads: [],
  engines: {},
  annotation: { name },
  earlier,
});

test("no two blended runs get the same label", () => {
  const blend = run("blend", { a: run("out"), b: run("out"), c: run("ratios"), d: run(), e: run("d") });
  expect([..."abcde"].map((id) => labelOf(id, blend))).toEqual(["out@a", "out@b", "ratios", "d", "d@e"]);
});

test("labels turn back into ids at every depth, and a member's own name is left alone", () => {
  const blend = run("all", { a: run("monday", { b: run("knn") }), c: run("knn") });
  expect(withRunIds("monday/knn/knn", blend)).toBe("a/b/knn");
  expect(withRunIds("knn/monday", blend)).toBe("c/monday");
});
