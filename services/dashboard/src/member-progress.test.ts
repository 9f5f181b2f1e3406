import { expect, test } from "vitest";
import type { Cell } from "./contract.ts";
import { memberProgress } from "./member-progress.ts";

/** `losses[fold][seed]`, on a run of two folds. */
function progress(member: string, losses: (number | undefined)[][]) {
  const cells = losses.flatMap((seeds, fold) =>
    seeds.map((loss, seed): Cell => ({ member, fold, seed, loss, state: loss ? "trained" : "waiting" })),
  );
  return memberProgress(member, cells, 2);
}

test("a seed that lacks a fold neither tilts the mean towards the other fold nor counts as spread", () => {
  const { loss, foldSpread, seedSpread } = progress("a", [
    [1, 3, 2],
    [11, 13, undefined],
  ]);
  expect(loss).toBe(7);
  expect(foldSpread).toBeCloseTo(10 / Math.SQRT2);
  expect(seedSpread).toBeCloseTo(Math.SQRT2);
});
