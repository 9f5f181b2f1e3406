import { describe, expect, test } from "vitest";
import { atMoment } from "./later-rows.ts";
import { apply, day, fit, type Row } from "./tables.suite.ts";

const CUSTOMERS = [1, 2, 3, 4];
/** Customer n orders on days 10, 20 and so on, n + 2 times. */
const orders = CUSTOMERS.flatMap((customer) =>
  Array.from({ length: customer + 2 }, (_, at) => ({ customer, placed: day(10 * (at + 1)) })),
);
const WHOLE = [3, 4, 5, 6];
const withDates = (dates: Record<string, (customer: number) => number>): Row[] =>
  CUSTOMERS.map((customer) => ({
    customer,
    ...Object.fromEntries(Object.entries(dates).map(([name, at]) => [name, day(at(customer))])),
  }));
const [early, opening, middle, late] = [
  () => 2,
  () => 10,
  (customer: number) => 10 * customer + 5,
  () => 100,
];

describe("the moment is inferred", () => {
  test.each([
    ["a date that divides the histories", { visit: middle }, "visit", [1, 2, 3, 4]],
    ["a date that is named as one", { visit: () => 25, asOf: middle }, "asOf", [1, 2, 3, 4]],
    [
      "the dividing date, beside a start and an end",
      { born: early, visit: middle, due: late },
      "visit",
      [1, 2, 3, 4],
    ],
    ["a date that follows all related rows", { date: late, signup: early }, "date", WHOLE],
  ])("as %s", async (_, dates, column, counts) => {
    const { values, said } = await fit(withDates(dates), orders);
    expect(values["orders.count"]).toEqual(counts);
    expect(said).toContain(`Each row is predicted at its "${column}"`);
  });

  test.each([
    ["the main table has no date", {}, "no column plainly gives one"],
    ["its date is named as a start", { signup_date: early }, '"signup_date" is where each history starts'],
    ["each history opens on its date", { alta: opening }, '"alta" is where each history starts'],
    ["its date is that of the last order", { last_order: (id: number) => 10 * id + 20 }, "no column plainly"],
  ])("as none if %s", async (_, dates, reason) => {
    const { values, said } = await fit(withDates(dates), orders);
    expect(values["orders.count"]).toEqual(WHOLE);
    expect(values["orders.sinceLast"]).toEqual([31, 21, 11, 1]);
    expect(said).toContain(reason);
  });

  test.each([
    [
      "two dates divide the histories",
      { visit: middle, call: () => 25 },
      /one of "visit", "call".*data\.moment/,
    ],
    ["the dividing date is another kind of event", { last_login: middle }, /"last_login".*data\.moment/],
    [
      "all related rows follow a date that may be a decision's",
      { applied: early },
      /"applied".*data\.moment/,
    ],
    ["all related rows follow the moment", { cutoff: early }, /No row of "orders.csv" is earlier/],
  ])("or the run stops if %s", async (_, dates, message) => {
    await expect(fit(withDates(dates), orders)).rejects.toThrow(message);
  });
});

describe("a stated moment", () => {
  const main = withDates({ visit: middle, call: (customer) => 65 - 10 * customer });

  test.each([
    [{ stated: "Visit" }, [1, 2, 3, 4]],
    [{ foldTime: "visit" }, [1, 2, 3, 4]],
    [{ stated: "call", foldTime: "visit" }, [3, 4, 3, 2]],
    [{ stated: day(40) }, undefined],
    [{ stated: day(41) }, [3, 4, 4, 4]],
    [{ stated: 20240211 }, [3, 4, 4, 4]],
    [{ stated: false as const, foldTime: "visit" }, WHOLE],
  ])("%j is obeyed", async (hints, counts) => {
    // A count of 3 for everyone is constant, and so is left out.
    expect((await fit(main, orders, {}, hints)).values["orders.count"]).toEqual(counts);
  });

  test("must be a column or a date", async () => {
    await expect(fit(main, orders, {}, { stated: "vist" })).rejects.toThrow('Did you mean "visit"?');
  });

  test("needs a table with a time", async () => {
    await expect(fit(main, orders, { time: false }, { stated: "visit" })).rejects.toThrow(
      "no related table has a time",
    );
  });
});

test("a row with no time of day does not count on the day of the moment", async () => {
  const main = [20, 21, 31, 41].map((at, row) => ({ customer: row + 1, as_of: `${day(at)} 15:00` }));
  expect((await fit(main, orders)).values["orders.count"]).toEqual([1, 2, 3, 4]);
});

test("blank times and blank moments never let a row through", async () => {
  const main = withDates({ as_of: middle }).with(3, { customer: 4, as_of: "" });
  const { values, said } = await fit(main, [...orders, { customer: 1, placed: "" }]);
  expect(values["orders.count"]).toEqual([1, 2, 3, NaN]);
  expect(said).toMatch(/blank moment[^]*blank time/);
});

test("a child table with several dates must say which is its time", async () => {
  const shipped = orders.map((order) => ({ ...order, shipped: day(70) }));
  await expect(fit(withDates({ as_of: middle }), shipped)).rejects.toThrow(
    /several columns of dates.*"time"/,
  );
});

test("a parent with dates after the moment must say whether they were known", async () => {
  const [main, ended] = [withDates({ as_of: middle }), withDates({ ended: (customer) => 30 + customer })];
  await expect(fit(main, ended, {}, { foldTime: "as_of" })).rejects.toThrow(
    /dates in "ended" that are later/,
  );
  expect((await fit(main, ended, { time: false }, { foldTime: "as_of" })).values).toHaveProperty([
    "orders.ended",
  ]);
  expect((await fit(main, ended, { time: "ended" })).values["orders.count"]).toEqual([0, 0, 1, 1]);
});

describe("rows with no moment, predicted later", () => {
  const main = withDates({});
  const newer = [...orders, { customer: 1, placed: day(80) }];

  test("measure recency from the end of the newer file", async () => {
    const { values, said } = await apply((await fit(main, orders)).layout, main, newer);
    expect(values["orders.sinceLast"]).toEqual([1, 41, 31, 21]);
    expect(said).toContain(`recency is measured from ${day(81)}`);
  });

  test("take a moment for all rows", async () => {
    const { values } = await apply(atMoment((await fit(main, orders)).layout, day(70)), main, newer);
    expect(values["orders.sinceLast"]).toEqual([40, 30, 20, 10]);
  });
});
