import { expect, test } from "vitest";
import type { FitRequest } from "./learner.ts";
import { PartStopping } from "./part-stopping.ts";

function follow(target: number[], rounds: number[][]): number[] {
  const valid = {
    features: { rows: 4, columns: [] },
    target: Float64Array.from(target),
    parts: Uint8Array.of(0, 0, 1, 1),
  };
  const stopping = PartStopping.of({
    goal: { kind: "regression" },
    valid,
  } as unknown as FitRequest<unknown>)!;
  rounds.forEach((predictions, round) => stopping.see(round, () => Float64Array.from(predictions)));
  return [...stopping.predictions()!];
}

test("each part gets the round that was best on the other, whatever its own targets are", () => {
  const rounds = [1, 2, 3].map((value) => [value, value, value, value]);
  expect(follow([1, 1, 3, 3], rounds)).toEqual([3, 3, 1, 1]);
  expect(follow([2, 2, 3, 3], rounds)).toEqual([3, 3, 2, 2]);
});

test("the last round counts even if it falls between two that are looked at", () => {
  for (let last = 100; last < 110; last++) {
    const rounds = Array.from({ length: last + 1 }, (_, round) => [round, round, round, round]);
    expect(follow([500, 500, 500, 500], rounds)).toEqual([last, last, last, last]);
  }
});
