import { describe, expect, test } from "vitest";
import { apply, fit, type Row } from "./tables.suite.ts";

const keyed = (...keys: (string | number)[]): Row[] => keys.map((customer) => ({ customer }));

describe("keys", () => {
  test.each([
    ["leading zeros", ["00001", "00002"], [1, 1, 2, 2, 2]],
    ["a mixture of spellings", [1, 100000], ["001", "1.0", "1e+05", " 100000 ", "100000.00"]],
    ["letter case", ["ab-1", "ab-2"], ["AB-1", "AB-1", "AB-2", "Ab-2", "AB-2"]],
    [
      "the form of a date",
      ["2024-01-31", "2024-02-01"],
      [20240131, 20240131, "1 Feb 2024", 20240201, 20240201],
    ],
  ])("match despite %s", async (_, main, orders) => {
    expect((await fit(keyed(...main), keyed(...orders))).values["orders.count"]).toEqual([2, 3]);
  });

  test.each([
    ["01 and 1, if the main table has both", ["01", "1"], ["01", "01", "1", "1", "1"]],
    ["letter case, if they match without", ["aB", "cd"], ["aB", "aB", "Ab", "cd", "cd", "cd"]],
    [
      "the last of 19 digits",
      ["9007199254740993001", "9007199254740993002"],
      [1, 1, 2, 2, 2].map((end) => `900719925474099300${end}`),
    ],
    ["NA, which is a country", ["NA", "ZA"], ["NA", "NA", "ZA", "ZA", "ZA"]],
  ])("differ by %s", async (_, main, orders) => {
    expect((await fit(keyed(...main), keyed(...orders))).values["orders.count"]).toEqual([2, 3]);
  });

  test("that are blank match nothing", async () => {
    const orders = keyed(1, 1, "", "null").map((row) => ({ ...row, kind: "a" }));
    expect((await fit(keyed(1, "", "null"), orders)).values["orders.count"]).toEqual([2, 0, 0]);
  });

  test("may have several columns", async () => {
    const main = [
      ["a", 1],
      ["a", 2],
      ["b", 1],
      ["b", 2],
    ].map(([shop, week]) => ({ shop, week }));
    const prices = main.slice(1).map((row, at) => ({ ...row, price: at }));
    expect((await fit(main, prices, { key: ["shop", "week"] })).values).toEqual({
      "orders.price": [NaN, 0, 1, 2],
    });
  });

  test("that never match stop the run, with an example of each", async () => {
    await expect(fit(keyed("C1", "C2"), keyed(1, 2))).rejects.toThrow(/"C1".*"1".*Correct "key"/);
  });
});

describe("a parent", () => {
  const parents = [
    { customer: 2, region: "north", size: 5 },
    { customer: 1, region: "south", size: 7 },
  ];

  test("is joined as it is", async () => {
    expect((await fit(keyed(1, 2, 1, 3), parents)).values).toEqual({
      "orders.region": ["south", "north", "south", ""],
      "orders.size": [7, 5, 7, NaN],
    });
  });

  test("must still have one row for each key when it is predicted with", async () => {
    const { layout } = await fit(keyed(1, 2), parents);
    await expect(apply(layout, keyed(1), [...parents, parents[0]])).rejects.toThrow(
      'several rows for one "customer"',
    );
  });
});

describe("a child's column", () => {
  const main = keyed(...Array(10).keys());
  const orders = Array.from({ length: 55 }, (_, row) => ({
    customer: Math.floor(Math.sqrt(2 * row)) % 10,
    line: 1001 + ((7 * row) % 55),
    order_id: `o${row}`,
    product_id: 500 + (row % 3),
    churned: row % 2,
  }));

  test("is left out if it numbers the rows or has the target's name, unless its type is stated", async () => {
    const { values, said } = await fit(main, orders);
    expect(Object.keys(values).filter((name) => /line|order_id|churned/.test(name))).toEqual([]);
    expect(said).toMatch(/target's name: "churned"[^]*different in every row: "line", "order_id"/);
    const kept = await fit(main, orders, { types: { churned: "number" } });
    expect(kept.values).toHaveProperty(["orders.mean(churned)"]);
  });

  test("is a category if it is named like an id", async () => {
    const names = Object.keys((await fit(main, orders)).values);
    expect(names).toContain("orders.count(product_id = 501)");
    expect(names).not.toContain("orders.sum(product_id)");
  });

  test("is left out by drop, and is then not needed later", async () => {
    const { layout, values } = await fit(main, orders, { drop: ["product_id"] });
    expect((await apply(layout, main, keyed(...orders.map(({ customer }) => customer)))).values).toEqual(
      values,
    );
  });

  test("is asked for by name if a later file lacks it", async () => {
    const { layout } = await fit(main, orders);
    await expect(apply(layout, main, keyed(1, 1))).rejects.toThrow('"orders.csv" has no column "product_id"');
  });
});

test("a later file that covers far fewer rows than in training is pointed out", async () => {
  const main = keyed(...Array(30).keys());
  const { layout } = await fit(main, [...main, ...main.slice(9)]);
  expect((await apply(layout, main, keyed(1, 1))).said).toContain("only 1 of the 30 rows");
  expect((await apply(layout, main, main)).said).toBe("");
});
