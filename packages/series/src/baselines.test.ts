import { createRng, mean, power, type SeriesMemberSettings } from "@foldfarm/core";
import { expect, test } from "vitest";
import { applySeries, fitSeries } from "./fit-series.ts";
import type { SeriesShape } from "./shape.ts";
import { dayOf, range, regression, tableOf } from "./tables.suite.ts";

const START = dayOf("2019-01-07");
const DAILY: SeriesShape = { time: "date", isDate: true, keys: ["shop"], step: 1, horizon: 60, gap: 0 };

interface Row {
  readonly date: number;
  readonly shop: number;
  readonly promotion: number;
}

const rowsOf = (days: number[], shops = 1): Row[] =>
  days.flatMap((day) => range(shops).map((shop) => ({ date: START + day, shop, promotion: 0 })));
const daysFrom = (first: number, count: number): number[] => range(count).map((day) => first + day);
const asTable = (rows: readonly Row[]) => tableOf(rows.map((row) => ({ ...row })));

function forecast(
  baseline: SeriesMemberSettings["baseline"],
  past: Row[],
  targetOf: (row: Row) => number,
  later: Row[],
): number[] {
  const { fitted } = fitSeries(
    { version: 1, shape: DAILY, baseline, lags: false },
    asTable(past),
    regression(past.map(targetOf)),
    false,
  );
  return [...applySeries(fitted, asTable(later)).baseline!.values];
}

test("the seasonal baseline follows growth, the week and the year, in shops of very different sizes", () => {
  const rng = createRng(3);
  const truth = ({ date, shop }: Row): number =>
    power(10, 1 + shop) *
    power(1.0005, date - START) *
    ((date - START) % 7 === 5 ? 1.6 : 1) *
    (1 + 0.3 * Math.sin((2 * Math.PI * date) / 365.25));
  const [past, later] = [
    rowsOf(range(1100), 3).filter(() => rng.uniform() < 0.9),
    rowsOf(daysFrom(1100, 60), 3),
  ];
  const errorOf = (baseline: SeriesMemberSettings["baseline"]): number => {
    const guesses = forecast(baseline, past, (row) => truth(row) * (1 + 0.1 * rng.normal()), later);
    return mean(later.map((row, at) => Math.abs(guesses[at] / truth(row) - 1)));
  };
  expect(errorOf("seasonal")).toBeLessThan(0.04);
  expect(errorOf("naive")).toBeGreaterThan(0.1);
});

test("a steady slope is carried on, below zero too", () => {
  const [guess] = forecast("trend", rowsOf(range(300)), ({ date }) => 100 - (date - START), rowsOf([309]));
  expect(Math.abs(guess - (100 - 309))).toBeLessThan(2);
});

test("noise is given no trend and no season", () => {
  const rng = createRng(4);
  const guesses = forecast("seasonal", rowsOf(range(1100)), () => rng.normal(), rowsOf(daysFrom(1100, 60)));
  expect(Math.sqrt(mean(guesses.map((guess) => guess ** 2)))).toBeLessThan(0.2);
});

test("a lasting jump is a new level, and a promotion at the end of the history is not", () => {
  const [jumped] = forecast(
    "seasonal",
    rowsOf(range(300)),
    ({ date }) => (date - START < 200 ? 50 : 80),
    rowsOf([305]),
  );
  expect(Math.abs(jumped - 80)).toBeLessThan(3);

  const past = rowsOf(range(300)).map((row, day) => ({ ...row, promotion: Number(day % 30 >= 20) }));
  const later = [0, 1].map((promotion) => ({ date: START + 301, shop: 0, promotion }));
  const [without, during] = forecast("seasonal", past, ({ promotion }) => 50 + 30 * promotion, later);
  expect(Math.abs(without - 50)).toBeLessThan(2);
  expect(Math.abs(during - 80)).toBeLessThan(2);
});

test("the naive baseline is the last known value of the same weekday, or of a year before when that is far", () => {
  const dayNumber = ({ date }: Row): number => date - START;
  expect(forecast("naive", rowsOf(range(100)), dayNumber, rowsOf([100, 108]))).toEqual([93, 94]);
  expect(forecast("naive", rowsOf(range(400)), dayNumber, rowsOf([450]))).toEqual([86]);
});

test.each(["seasonal", "recent", "naive"] as const)(
  "with %s, a new series and a row with no time get sensible answers",
  (baseline) => {
    const later = [
      { date: START + 101, shop: 9, promotion: 0 },
      { date: NaN, shop: 1, promotion: 0 },
    ];
    const [stranger, undated] = forecast(
      baseline,
      rowsOf(range(100), 2),
      ({ shop }) => 10 + 10 * shop,
      later,
    );
    expect(stranger).toBeGreaterThan(10);
    expect(stranger).toBeLessThan(20);
    expect(undated).toBeCloseTo(20, 3);
  },
);

test("several targets each get their own baseline, and later rows count more", () => {
  const target = regression(
    range(101).flatMap(() => [5, -700]),
    ["a", "b"],
  );
  const { fitted, weights } = fitSeries(
    { version: 1, shape: DAILY, baseline: "trend", lags: false, halfLife: 0.5 },
    asTable(rowsOf(range(101))),
    target,
    false,
  );
  const { values } = applySeries(fitted, asTable(rowsOf([110]))).baseline!;
  expect([...values]).toEqual([expect.closeTo(5), expect.closeTo(-700)]);
  expect(weights![0] / weights![100]).toBeCloseTo(0.25, 1);
});
