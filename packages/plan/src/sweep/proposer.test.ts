import { sweepSettings, sweepSpace } from "@foldfarm/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Proposer } from "./proposer.ts";
import { placeOf, type Point, valueAt } from "./space.ts";

const space = sweepSpace.parse({
  rate: { from: 0.001, to: 1, log: true },
  share: { from: 0, to: 1 },
  depth: { from: 1, to: 20, integer: true },
  kind: { choose: ["a", "b", "c"] },
});

const bowl = ({ rate, share, depth, kind }: Point) =>
  (Math.log10(Number(rate)) + 2.3) ** 2 / 9 +
  (Number(share) - 0.8) ** 2 +
  ((Number(depth) - 5) / 20) ** 2 +
  (kind === "c" ? 0 : 0.05);

function search(method: string, seed: number): number {
  const proposer = new Proposer(sweepSettings.parse({ method, seed }), space, {});
  let best = Infinity;
  for (let batch = 0; batch < 12; batch++) {
    for (const point of Array.from({ length: 4 }, () => proposer.next()!)) {
      proposer.judge(point, bowl(point));
      best = Math.min(best, bowl(point));
    }
  }
  return best;
}

test("TPE gets much nearer a bowl's bottom than random search", () => {
  const total = (method: string) =>
    Array.from({ length: 30 }, (_, seed) => search(method, seed)).reduce((a, b) => a + b);
  expect(total("tpe")).toBeLessThan(0.5 * total("random"));
});

test("a value stays in its range and comes back near its place", () => {
  const range = fc.record({
    from: fc.integer({ min: 1, max: 1e6 }),
    width: fc.integer({ min: 200, max: 1e6 }),
    log: fc.boolean(),
  });
  const property = fc.property(
    range,
    fc.double({ min: 0, max: 1, noNaN: true }),
    ({ from, width, log }, place) => {
      const { x } = sweepSpace.parse({ x: { from, to: from + width, log } });
      expect(Math.abs(placeOf(x, valueAt(x, place))! - place)).toBeLessThan(0.06);
    },
  );
  fc.assert(property, { seed: 1 });
});
