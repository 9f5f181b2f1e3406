import { createRng, type Table } from "@foldfarm/core";
import { expect, test } from "vitest";
import { dayOf, range, tableOf } from "../tables.suite.ts";
import { readTimeline } from "../timeline.ts";
import { recogniseSeries, type SeriesHints } from "./recognise.ts";

const START = dayOf("2021-01-04");
const recognise = (table: Table, hints: Partial<SeriesHints> = {}) =>
  recogniseSeries(table, { time: "date", isDate: true, horizon: 28, gap: 0, ...hints });

/** Each row's steps from the first row. */
function stepsOf(table: Table, hints?: Partial<SeriesHints>): number[] {
  const { ticks } = readTimeline(recognise(table, hints)!, table);
  return Array.from(ticks, (tick) => tick - ticks[0]);
}

test("one row a day is one series, whatever else tells its rows apart", () => {
  const table = tableOf(
    range(60).map((day) => ({ date: START + day, weather: `w${day % 3}`, visitors: day })),
  );
  expect(recognise(table, { gap: 7 })).toEqual({
    time: "date",
    isDate: true,
    keys: [],
    step: 1,
    horizon: 28,
    gap: 7,
  });
});

test.each([1, 0.5])(
  "a shuffled, ragged panel with a share of %d of its rows has its two keys found",
  (kept) => {
    const rng = createRng(1);
    const rows = range(40).flatMap((week) =>
      range(6).flatMap((store) =>
        range(5)
          .filter((item) => week >= 4 * item && week < 40 - 2 * store && rng.uniform() < kept)
          .map((item) => ({
            region: `r${store % 2}`,
            promotion: rng.below(2),
            degrees: rng.below(40),
            store: 100 + store,
            item: `i${item}`,
            date: START + 7 * week,
          })),
      ),
    );
    const shape = recognise(tableOf(rng.shuffle(rows)))!;
    expect(shape.keys.toSorted()).toEqual(["item", "store"]);
    expect(shape).toMatchObject({ step: 7, horizon: 4 });
  },
);

test("a list of orders has no keys", () => {
  const rng = createRng(2);
  const orders = range(2000).map((order) => ({
    date: START + Math.floor(order / 20),
    customer: `c${rng.below(900)}`,
    channel: `k${rng.below(3)}`,
    items: rng.below(9),
  }));
  expect(recognise(tableOf(orders))).toMatchObject({ keys: [], step: 1, isCrowded: true });
});

test.each([
  ["hr", 0, 24],
  ["pickupHour", 1, 24],
  ["x7", 0, 24],
  ["settlement_period", 1, 48],
])("a date and the column %s make one moment", (name, first, parts) => {
  const table = tableOf(
    range(10 * parts).map((at) => ({ date: START + Math.floor(at / parts), [name]: first + (at % parts) })),
  );
  expect(recognise(table)).toMatchObject({
    within: { column: name, parts, first },
    keys: [],
    horizon: 28 * parts,
  });
  expect(stepsOf(table)).toEqual(range(10 * parts));
});

test("stores numbered 1 to 24 are not hours, and nor is a daily column of hours worked", () => {
  const stores = range(240).map((at) => ({ date: START + Math.floor(at / 24), store: 1 + (at % 24) }));
  expect(recognise(tableOf(stores))).toMatchObject({ keys: ["store"], step: 1 });
  const days = range(100).map((day) => ({ date: START + day, hours: day % 13 }));
  expect(recognise(tableOf(days))).toMatchObject({ keys: [], step: 1 });
});

test("hours worked in a panel's shops are no time of day, and a column of clock times is", () => {
  const rng = createRng(6);
  const shops = range(900).map((at) => ({
    date: START + Math.floor(at / 30),
    staff_hours: rng.below(12),
    shop: at % 30,
  }));
  expect(recognise(tableOf(shops))).toMatchObject({ keys: ["shop"], step: 1 });
  const readings = range(720).map((at) => ({
    date: START + Math.floor(at / 144),
    Zeit: (at % 144) / 6,
    "Zeit (hour)": Math.floor((at % 144) / 6),
  }));
  expect(stepsOf(tableOf(readings))).toEqual(range(720));
});

test("timestamps five minutes apart stay one step apart, though a float cannot hold them", () => {
  const table = tableOf(range(900).map((at) => ({ date: START + at / 288, "date (hour)": (at % 288) / 12 })));
  expect(stepsOf(table)).toEqual(range(900));
});

test("months' last days, and working days, are counted in months and in days", () => {
  const ends = range(30).map((month) => ({ date: Date.UTC(2020, month + 1, 0) / 86_400_000 }));
  expect(stepsOf(tableOf(ends))).toEqual(range(30));
  const working = range(40).filter((day) => day % 7 < 5);
  expect(stepsOf(tableOf(working.map((day) => ({ date: START + day }))))).toEqual(working);
});

test("a year with a month, a decimal year and a counter of weeks are series too", () => {
  const hints = { time: "year", isDate: false, horizon: 1 };
  const monthly = tableOf(
    range(60).map((at) => ({ year: 2015 + Math.floor(at / 12), month: 1 + (at % 12) })),
  );
  expect(recognise(monthly, hints)).toMatchObject({ keys: [], period: 12, horizon: 12 });
  expect(stepsOf(monthly, hints)).toEqual(range(60));
  expect(stepsOf(tableOf(range(300).map((at) => ({ year: 2000 + at / 12 }))), hints)).toEqual(range(300));
  const weeks = tableOf(range(60).map((week) => ({ week_no: week })));
  expect(recognise(weeks, { time: "week_no", isDate: false })).toMatchObject({ period: 52 });
});

test("what is stated is believed, and what cannot be right is refused", () => {
  const table = tableOf(
    range(40).map((at) => ({ date: START + (at >> 1), shop: `s${at % 2}`, price: 100 + at })),
  );
  expect(recognise(table, { keys: [], period: 5 })).toMatchObject({ keys: [], period: 5 });
  expect(() => recognise(table, { within: "price" })).toThrow(
    /"price", whose values do not number the hours/,
  );
  expect(() => recognise(table, { keys: ["store"] })).toThrow(/needs the column "store"/);
  expect(() => recognise(table, { time: "shop" })).toThrow(/"shop", which holds text/);
  expect(recognise(table, { keys: ["price"] })).toBeUndefined();
});
