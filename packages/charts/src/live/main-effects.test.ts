import { createRng } from "@foldfarm/core";
import { expect, test } from "vitest";
import { mainEffects } from "./main-effects.ts";
import type { JudgedTrial } from "./trials.ts";

const trial = (params: JudgedTrial["params"], loss: number): JudgedTrial => ({
  name: "trial",
  state: "finished",
  seconds: 0,
  params,
  loss,
});

test("is Kruskal and Wallis's η², with ties", () => {
  const losses = { a: [1, 2, 2, 5], b: [3, 4, 6], c: [5, 7, 8] };
  const trials = Object.entries(losses).flatMap(([kind, own]) => own.map((loss) => trial({ kind }, loss)));
  // H is scipy.stats.kruskal's, for 3 levels and 10 trials.
  const h = 5.482361963190182;
  expect(mainEffects(trials)[0].share).toBeCloseTo((h - 3 + 1) / (10 - 3), 10);
});

test("finds an optimum inside a range, despite a diverged trial, and credits noise with little", () => {
  const rng = createRng(1);
  const trials = Array.from({ length: 200 }, (_, at) => {
    const [rate, noise] = [rng.normal(), rng.normal()];
    return trial({ noise, rate, fixed: 1 }, at === 0 ? 1e9 : rate ** 2);
  });
  const [first, ...others] = mainEffects(trials);
  expect(first.parameter).toBe("rate");
  expect(first.share).toBeGreaterThan(0.8);
  for (const { share } of others) expect(share).toBeLessThan(0.05);
});

test("equal losses, or a level for each trial, explain nothing", () => {
  expect(mainEffects([1, 2, 3, 4].map((x) => trial({ x }, 1)))[0].share).toBe(0);
  expect(mainEffects([1, 2, 3, 4].map((x) => trial({ x: `level ${x}` }, x)))[0].share).toBe(0);
});

test("an inert parameter is almost never called clear, and one that matters nearly always is", () => {
  const rng = createRng(2);
  const sweeps = Array.from({ length: 100 }, () =>
    mainEffects(
      Array.from({ length: 24 }, () => {
        const [rate, a, b, c] = [rng.uniform(), rng.uniform(), rng.uniform(), rng.uniform()];
        return trial({ rate, a, b, c }, rate + 0.1 * rng.normal());
      }),
    ),
  );
  const clear = sweeps.flat().filter(({ isClear }) => isClear);
  expect(clear.filter(({ parameter }) => parameter === "rate").length).toBeGreaterThan(95);
  expect(clear.filter(({ parameter }) => parameter !== "rate").length).toBeLessThan(4);
});
