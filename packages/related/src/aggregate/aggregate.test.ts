import { createRng, mean } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { apply, day, fit, type Row } from "../tables.suite.ts";

const KINDS = ["food", "toys", "books"];

function shop(seed: number, customers: number, orderCount: number) {
  const rng = createRng(seed);
  const main = Array.from({ length: 2 * customers }, (_, row) => ({
    customer: row % customers,
    at: 60 + rng.below(300),
  }));
  const orders = Array.from({ length: orderCount }, () => ({
    customer: rng.below(customers + 1) + 1,
    at: rng.below(365),
    amount: rng.below(10) === 0 ? NaN : Math.round(5000 * rng.normal()) / 100,
    kind: KINDS[rng.below(3)],
    shelf: `shelf ${1 + rng.below(20)}`,
  }));
  return {
    main,
    orders,
    mainRows: main.map(({ customer, at }): Row => ({ customer, as_of: day(at) })),
    orderRows: orders.map(({ at, ...order }): Row => ({ ...order, placed: day(at) })),
  };
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const orMissing = (values: number[], pick: (...all: number[]) => number): number =>
  values.length ? pick(...values) : NaN;
const deviation = (values: number[]): number =>
  values.length < 2
    ? NaN
    : Math.sqrt(sum(values.map((value) => (value - mean(values)) ** 2)) / (values.length - 1));

test("every aggregate equals a plain loop's over the rows before the moment", async () => {
  const { main, orders, mainRows, orderRows } = shop(1, 40, 700);
  const { values, layout } = await fit(mainRows, orderRows, { time: "placed" });
  const { windows } = layout.tables[0].children!;
  expect(windows.length).toBeGreaterThan(2);

  const expected = main.map(({ customer, at }) => {
    const own = orders.filter((order) => order.customer === customer && order.at < at);
    const amounts = (rows: typeof own): number[] => rows.map(({ amount }) => amount).filter(Number.isFinite);
    const times = own.map((order) => order.at);
    const [first, last] = [orMissing(times, Math.min), orMissing(times, Math.max)];
    const latest = own.filter((order) => order.at === last);
    const shelves = (rows: typeof own): number[] => rows.map(({ shelf }) => Number(shelf.slice(6)));
    const found: Record<string, number> = {
      count: own.length,
      sinceLast: at - last,
      sinceFirst: at - first,
      span: last - first,
      meanAge: at - mean(times),
      meanGap: (last - first) / (new Set(times).size - 1),
      "deviation(placed)": deviation(times),
      "distinct(placed)": new Set(times).size,
      "sum(amount)": sum(amounts(own)),
    };
    for (const [name, of] of [
      ["amount", amounts],
      ["number in shelf", shelves],
    ] as const) {
      found[`mean(${name})`] = mean(of(own));
      found[`min(${name})`] = orMissing(of(own), Math.min);
      found[`max(${name})`] = orMissing(of(own), Math.max);
      found[`last(${name})`] = orMissing(of(latest), Math.max);
      found[`deviation(${name})`] = deviation(of(own));
    }
    for (const length of windows) {
      const recent = own.filter((order) => order.at >= at - length);
      const window = length === 1 ? "last day" : `last ${length} days`;
      found[`count(${window})`] = recent.length;
      found[`sum(amount, ${window})`] = sum(amounts(recent));
      found[`mean(amount, ${window})`] = mean(amounts(recent));
    }
    for (const column of ["kind", "shelf"] as const) {
      found[`distinct(${column})`] = new Set(own.map((order) => order[column])).size;
      for (const level of new Set(orders.map((order) => order[column]))) {
        const rows = own.filter((order) => order[column] === level);
        found[`count(${column} = ${level})`] = rows.length;
        found[`sum(amount, ${column} = ${level})`] = sum(amounts(rows));
        if (column === "shelf") continue;
        found[`share(kind = ${level})`] = rows.length / own.length;
        found[`sinceLast(kind = ${level})`] =
          at -
          orMissing(
            rows.map((order) => order.at),
            Math.max,
          );
      }
    }
    return { found, own, latest };
  });

  for (const name of Object.keys(expected[0].found)) {
    const wanted = expected.map(({ found }) =>
      Number.isNaN(found[name]) ? NaN : expect.closeTo(found[name], 3),
    );
    expect(values[`orders.${name}`], name).toEqual(wanted);
  }
  expected.forEach(({ found, own, latest }, row) => {
    const [commonest, last] = [values["orders.commonest(kind)"][row], values["orders.last(kind)"][row]];
    if (own.length === 0) return expect([commonest, last]).toEqual(["", ""]);
    expect(found[`count(kind = ${commonest})`]).toBe(
      Math.max(...KINDS.map((kind) => found[`count(kind = ${kind})`])),
    );
    expect(latest.map(({ kind }) => kind)).toContain(last);
  });
});

test("a sum loses nothing to rounding, whatever the sizes of its terms", async () => {
  const terms = [2 ** 80, 2 ** -40, -(2 ** 80), 2 ** -41];
  const orders = [...terms.map((amount) => ({ customer: 1, amount })), { customer: 2, amount: 5 }];
  const { values } = await fit([{ customer: 1 }, { customer: 2 }], orders, { types: { amount: "number" } });
  expect(values["orders.mean(amount)"]).toEqual([(2 ** -40 + 2 ** -41) / 4, 5]);
});

test("one key with thousands of moments gets each moment's own count", async () => {
  const rows = Array.from({ length: 4000 }, (_, at) => ({ customer: "all", step: at / 2 }));
  const { values } = await fit(rows, rows, { time: "step" });
  expect(values["orders.count"]).toEqual([...rows.keys()]);
});

describe("a second date in a child row", () => {
  const main = [10, 20, 21].map((at) => ({ customer: 1, as_of: day(at) }));
  const orders = [
    { customer: 1, placed: day(1), returned: day(20) },
    { customer: 1, placed: day(2), returned: day(5) },
    { customer: 1, placed: day(3), returned: "" },
  ];

  test("is unknown until it has passed", async () => {
    const { values } = await fit(main, orders, { time: "placed" });
    expect(values["orders.count(returned)"]).toEqual([1, 1, 2]);
    expect(values["orders.mean(days to returned)"]).toEqual([3, 3, 11]);
  });

  test("is unknown to later rows too", async () => {
    const { layout } = await fit(main, orders, { time: "placed" });
    expect((await apply(layout, main.slice(0, 1), orders)).values["orders.count(returned)"]).toEqual([1]);
  });
});

test("names and levels that look like SQL stay text", async () => {
  const [column, level] = [`x"); DROP TABLE input; --`, `it's') FROM read_csv('none`];
  const orders = [1, 1, 2, 2, 2].map((customer, row) => ({ customer, [column]: row < 3 ? level : "plain" }));
  const { values } = await fit([{ customer: 1 }, { customer: 2 }], orders);
  expect(values[`orders.count(${column} = ${level})`]).toEqual([2, 1]);
});
