import { createRng, findMetric } from "@foldfarm/core";
import { expect, test } from "vitest";
import { replicator, standardError } from "./noise.ts";

test("on few rows, the standard error of a mean error is that of the rows' errors", () => {
  const rng = createRng(1);
  const values = new Float64Array(40).map(() => rng.normal());
  const target = { task: { kind: "regression", outputs: ["y"] }, values } as const;
  const replicates = replicator(
    findMetric("mae"),
    target,
  )({ values: new Float64Array(40), labels: new Int32Array(40) });
  expect(standardError(replicates)).toBeCloseTo(standardError([...values].map(Math.abs)), 9);
});
