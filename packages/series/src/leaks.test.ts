import { allRows, pack, type SeriesMemberSettings, takeRows, type Target, unpack } from "@foldfarm/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { applySeries, type FittedSeries, fitSeries } from "./fit-series.ts";
import type { SeriesShape } from "./shape.ts";
import { dayOf, range, regression, tableOf, valuesOf } from "./tables.suite.ts";

const START = dayOf("2020-01-06");
const SEEDED = { seed: 15, numRuns: 150 };

/** Ragged panels in any row order, with gaps, repeated moments and targets of either sign. */
const cases = fc
  .record({
    step: fc.constantFrom(1, 7, 91),
    horizon: fc.integer({ min: 1, max: 30 }),
    gap: fc.integer({ min: 0, max: 5 }),
    baseline: fc.constantFrom<SeriesMemberSettings["baseline"]>(
      "seasonal",
      "trend",
      "recent",
      "naive",
      "none",
    ),
    floor: fc.constantFrom(0, -500),
    rows: fc.array(fc.record({ tick: fc.nat(120), shop: fc.nat(2), price: fc.nat(9), y: fc.nat(1000) }), {
      minLength: 1,
      maxLength: 200,
      size: "max",
    }),
  })
  .map(({ step, horizon, gap, baseline, floor, rows }) => {
    const shape: SeriesShape = { time: "date", isDate: true, keys: ["shop"], step, horizon, gap };
    const tableAt = (shift: number) =>
      tableOf(rows.map(({ tick, shop, price }) => ({ date: START + step * (tick + shift), shop, price })));
    const targets = rows.map(({ y }) => y + floor);
    return {
      training: { version: 1, shape, baseline, lags: true, halfLife: 0.5 },
      rows,
      targets,
      table: tableAt(0),
      tableAt,
    };
  });

test("changing targets from some moment on changes no feature of a row up to that moment and its gap", () => {
  const kinds: ((values: number[]) => Target)[] = [
    regression,
    (values) => ({
      task: { kind: "multiclass", classes: ["a", "b", "c"] },
      values: Float64Array.from(values, (y) => Math.abs(y) % 3),
    }),
  ];
  fc.assert(
    fc.property(
      cases,
      fc.nat(120),
      fc.integer(),
      fc.constantFrom(...kinds),
      ({ training, table, rows, targets }, from, change, targetOf) => {
        const changed = targets.map((y, row) => (rows[row].tick >= from ? y + change : y));
        const earlier = allRows(table.rows).filter((row) => rows[row].tick <= from + training.shape.gap);
        const [before, after] = [targets, changed].map((values) =>
          takeRows(fitSeries(training, table, targetOf(values), false).features, earlier),
        );
        expect(after).toEqual(before);
      },
    ),
    SEEDED,
  );
});

test("a row gets the same finite answer alone, in a batch, and from the saved model", () => {
  fc.assert(
    fc.property(
      cases,
      fc.integer({ min: -150, max: 400 }),
      fc.nat(),
      ({ training, table, targets, tableAt }, shift, pick) => {
        const { fitted, baseline, weights } = fitSeries(training, table, regression(targets), false);
        const later = tableAt(shift);
        const row = Uint32Array.of(pick % later.rows);
        const batch = applySeries(fitted, later);
        const alone = applySeries(unpack<FittedSeries>(pack(fitted)), takeRows(later, row));
        expect(alone.features).toEqual(takeRows(batch.features, row));
        expect(alone.baseline?.values[0]).toBe(batch.baseline?.values[row[0]]);
        expect(alone.baseline?.units[0]).toBe(batch.baseline?.units[row[0]]);
        const baselines = [baseline, batch.baseline].flatMap((each) => each ?? []);
        expect(baselines.every(({ values }) => values.every(Number.isFinite))).toBe(true);
        const positives = [weights!, ...baselines.map(({ units }) => units)];
        expect(positives.every((values) => values.every((value) => value > 0 && value < Infinity))).toBe(
          true,
        );
      },
    ),
    SEEDED,
  );
});

test("training rows see lags as stale as predicted rows do", () => {
  const shape = { time: "date", isDate: true, keys: [], step: 1, horizon: 10, gap: 3 };
  const tableFor = (days: number[]) => tableOf(days.map((day) => ({ date: START + day })));
  // The target is the day's number, so the latest known value shows which day it is from.
  const { features, fitted } = fitSeries(
    { version: 1, shape, baseline: "none", lags: true },
    tableFor(range(1000)),
    regression(range(1000)),
    false,
  );
  const ages = valuesOf(features, "series(y, mean of last 1)")
    .map((known, day) => day - known)
    .slice(20);
  const counts = range(10).map((at) => ages.filter((age) => age === 4 + at).length);
  expect(counts.reduce((sum, count) => sum + count)).toBe(ages.length);
  expect(Math.min(...counts)).toBeGreaterThan(65);

  const later = applySeries(fitted, tableFor([1003, 1012])).features;
  expect(valuesOf(later, "series(y, steps ahead)")).toEqual([4, 13]);
  expect(valuesOf(later, "series(y, same time last week)")).toEqual([996, 998]);
  expect(valuesOf(later, "series(y, mean of last 7)")).toEqual([996, 996]);
  expect(valuesOf(later, "series(y, a season ago)")).toEqual([1003 - 364, 1012 - 364]);
});
