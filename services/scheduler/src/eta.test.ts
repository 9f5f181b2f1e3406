import fc from "fast-check";
import { expect, test } from "vitest";
import { secondsLeft } from "./eta.ts";

const run = fc.record({ cells: fc.integer({ min: 1, max: 30 }), each: fc.integer({ min: 1, max: 100 }) });

test("is the time at which the run's last cell ends, when runs take turns on one slot", () => {
  fc.assert(
    fc.property(run, fc.array(run, { maxLength: 4 }), (own, rivals) => {
      let clock = 0;
      for (let turn = 0; turn < own.cells; turn++)
        for (const { cells, each } of [...rivals, own]) if (turn < cells) clock += each;
      const [ahead, ...others] = [own, ...rivals].map(({ cells, each }) => ({
        cells,
        seconds: cells * each,
      }));
      expect(secondsLeft(ahead, others, 1)).toBeCloseTo(clock, 6);
    }),
    { seed: 1 },
  );
});

test("spare slots do not shorten a cell, and an unknown pace gives no estimate", () => {
  expect(secondsLeft({ cells: 2, seconds: 20 }, [], 8)).toBe(10);
  expect(secondsLeft({ cells: 2, seconds: 20 }, [{ cells: 5 }], 8)).toBeUndefined();
  expect(secondsLeft({ cells: 2, seconds: 20 }, [], 0)).toBeUndefined();
  expect(secondsLeft({ cells: 0, seconds: 0 }, [{ cells: 5, seconds: 5 }], 1)).toBeUndefined();
});
