import { expect, test } from "vitest";
import type { Scope } from "../scope.ts";
import { type Candidate, surplusOf } from "./surplus.ts";

const scope = { setup: { experiment: {} }, farm: { note: () => undefined } } as unknown as Scope;
const member = (name: string, megabytes: number, weight: number, loss = 1): Candidate => ({
  name,
  score: { name, loss, weight },
  bytes: megabytes * 2 ** 20,
  isBase: name === "base",
  isVariation: name.includes("#"),
});
const leftOut = (members: Candidate[], hasSignal = true, most = 48) => [
  ...surplusOf(members, { most, hasSignal }, scope),
];

const members = [
  member("best", 1, 0.6, 0.9),
  member("small", 1, 0),
  member("useful forest", 200, 0.3),
  member("idle forest", 50, 0.02),
  member("base", 50, 0),
];

test("a large member stays only if it has the weight for its size, or another stacks on it", () => {
  expect(leftOut(members)).toEqual(["idle forest"]);
});

test("where every model is large, size leaves none out", () => {
  expect(leftOut([member("best", 40, 1, 0.9), member("other", 50, 0)])).toEqual([]);
});

test("where nothing beats chance, weights choose nothing", () => {
  const all = [...members, member("#1", 1, 0), member("#2", 1, 0.08)];
  expect(leftOut(all, false, 6)).toEqual(["#2"]);
  expect(leftOut(all, true, 5)).toEqual(["idle forest", "#1"]);
});
