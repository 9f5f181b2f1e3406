import { columnSettings, pack, unpack } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { cellsOf, csvOf, prepare, prepareRecords, save, times } from "./files.suite.ts";
import type { Layout } from "./layout.ts";
import { prepareLabelled, prepareRows, streamRows } from "./rows.ts";
import { prepareTraining } from "./training.ts";

const x = times(60, (row) => Math.fround(Math.sin(row)));
const y = times(60, (row) => row % 2);
const cycle = (...values: unknown[]): unknown[] => times(60, (row) => values[row % values.length]);

describe("the task", () => {
  test.each([
    [cycle("yes", "no"), {}, { kind: "binary", classes: ["no", "yes"] }],
    [cycle("yes", "no"), { positive: "no" }, { kind: "binary", classes: ["yes", "no"] }],
    [cycle("1", "1", "1.0", "0"), {}, { kind: "binary", classes: ["0", "1"] }],
    [cycle(10, 9, "08"), {}, { kind: "multiclass", classes: ["08", "9", "10"] }],
    [cycle(10, 9, 8), { metric: "qwk" }, { kind: "ordinal", classes: ["8", "9", "10"] }],
    [
      cycle("lo", "hi", "mid"),
      { metric: "qwk", classes: ["lo", "mid", "hi"] },
      { kind: "ordinal", classes: ["lo", "mid", "hi"] },
    ],
    [cycle(10, 9, 8), { metric: "rmse" }, { kind: "regression", outputs: ["y"] }],
    [cycle(0.5, 1.5, 2), {}, { kind: "regression", outputs: ["y"] }],
  ])("case %# is inferred", async (labels, settings, task) => {
    expect((await prepare(csvOf({ x, y: labels }), settings)).target.task).toEqual(task);
  });

  test.each([
    [cycle("a"), {}, /only the value "a"/],
    [cycle("Yes", "yes", "no"), {}, /differ only in case/],
    [cycle("lo", "hi", "mid"), { metric: "qwk" }, /rank order is unknown/],
    [cycle("a", "b", "c"), { classes: ["a", "b"] }, /Row 3 .* is not one of the classes/],
    [times(60, (row) => `n${row}`), {}, /60 distinct values in 60 rows/],
    [y, { target: "z" }, /no column "z" for the target. Choose from "x", "y"/],
    [y, { weight: "x" }, /Row 5 .* in the weight column "x"/],
    [y, { drop: ["x"] }, /no column to learn from/],
  ])("case %# is refused", async (labels, settings, message) => {
    await expect(prepare(csvOf({ x, y: labels }), settings)).rejects.toThrow(message);
  });

  test("rows without a target are left out, with their ids and weights", async () => {
    const prepared = await prepare("id,x,w,p,q\na,1,1,1,2\nb,2,2,,4\nc,3,3,5,6", {
      target: ["p", "q"],
      id: "id",
      weight: "w",
    });
    expect([
      prepared.ids,
      cellsOf(prepared.table),
      [...prepared.target.values],
      [...prepared.target.weights!],
    ]).toEqual([["a", "c"], { x: [1, 3] }, [1, 2, 5, 6], [1, 3]]);
    expect(prepared.notes.join()).toMatch(/no target were left out: 1 of 3/);
  });
});

describe("columns", () => {
  test("a sentinel in a quantity to predict leaves its row out, unless its type is stated", async () => {
    const file = csvOf({ x, y: x.with(3, -9999) });
    const { target, notes } = await prepare(file);
    expect([...target.values]).toEqual(x.toSpliced(3, 1));
    expect(notes[0]).toMatch(/-9999 is read as missing in "y"/);
    expect((await prepare(file, { types: { y: "number" } })).target.values[3]).toBe(-9999);
  });

  test("long codes stay apart, in later rows too, and long amounts stay numbers", async () => {
    const store = times(60, (row) => String(100_000_001 + (row % 20)));
    const file = save(csvOf({ store, budget: cycle(3e7, 5e7, 9e7), y: x }));
    const { table, layout } = await prepare(file);
    expect(cellsOf(table)).toEqual({ store, budget: cycle(3e7, 5e7, 9e7) });
    expect((await prepareRows(file, layout)).table).toEqual(table);
  });

  test.each([
    [["3/15/55", "4/16/90"], /"3\/15\/55" .* either century/],
    [["24-03-15", "24-04-16"], /"24-03-15" .* year first or last/],
  ])("short years as in %j are refused, unless their type is stated", async (dates, message) => {
    const file = csvOf({ day: cycle(...dates), y });
    await expect(prepare(file)).rejects.toThrow(message);
    const types = { day: dates[0].includes("/") ? "date_mdy" : "date_dmy" };
    expect(cellsOf((await prepare(file, { types })).table).day[0]).toBe(
      Date.parse(types.day === "date_mdy" ? "2055-03-15" : "2015-03-24") / 864e5,
    );
  });

  test("the folds' time is a feature too, and their group is not", async () => {
    const file = save(csvOf({ x, site: cycle("a", "b"), day: cycle("2024-03-01", "2024-04-01"), y }));
    const columns = columnSettings.parse({ target: "y" });
    const { table } = await prepareTraining(file, {
      columns,
      recipes: [],
      carry: ["site", "day"],
      carriedFeatures: ["day"],
    });
    expect(Object.keys(cellsOf(table))).toEqual(["x", "day", "day (month)", "day (weekday)"]);
  });

  test("ids are left out, prose is read as text, and a sentinel is named", async () => {
    const text = times(60, (row) => `a remark about row ${row}`);
    const file = csvOf({
      Id: times(60, (row) => row + 1),
      x: x.with(3, -9999),
      text,
      leak: y.map((label, row) => label + row / 100),
      y,
    });
    const { table, notes, ids } = await prepare(file);
    expect(Object.keys(cellsOf(table))).toEqual(["x", "leak"]);
    expect([cellsOf(table).x[3], ids?.[0]]).toEqual([NaN, "1"]);
    expect(notes.join("\n")).toMatch(
      /-9999 is read as missing in "x".*"Id" is taken as the id.*Read as text.*: "text"/s,
    );
    expect(cellsOf((await prepare(file, { types: { x: "number", text: "category" } })).table)).toMatchObject({
      text,
      x: x.with(3, -9999),
    });
  });

  test("-999 among values of its own size is a value", async () => {
    expect(cellsOf((await prepare(csvOf({ x: cycle(-999, -700, 40), y }))).table).x[0]).toBe(-999);
  });

  test("a few numbers beside text are a category, and the run says so", async () => {
    const { table, notes } = await prepare(csvOf({ children: cycle(0, 1, 2, "1.0", "3+"), y }));
    expect(table.columns[0]).toMatchObject({ levels: ["0", "1", "2", "3+"] });
    expect(notes[0]).toMatch(/"children" is read as a category/);
  });

  test("too many predictions are refused", async () => {
    const labels = times(251_000, (row) => `c${row % 1000}`);
    await expect(prepare(csvOf({ x: labels.map(() => 1), y: labels }))).rejects.toThrow(
      /limit is 250,000,000 in all/,
    );
  });

  test("too many columns are refused", async () => {
    const row = times(10_001, (at) => `c${at}`).join();
    await expect(prepare(`${row}\n${row}`)).rejects.toThrow(/10,001 columns, and the limit is 10,000/);
  });
});

describe("later rows", () => {
  const recipes = [{ cross: ["shop", "n"] }, { sql: { twice: "2 * n" } }];

  test("a long file reads alike whole and in batches, with odd cells far below the first rows", async () => {
    const rows = 70_000;
    const n = times<number | string>(rows, (row) => (row * 7) % 5)
      .with(69_000, "NA")
      .with(69_500, "$3");
    const id = times(rows, (row) => `é${row}`);
    const file = save(
      csvOf({
        id,
        n,
        shop: times(rows, (row) => `a shop with a long name ${row % 3}`),
        y: times(rows, (row) => row / 8),
      }),
    );
    const { table, layout, ids, target } = await prepare(file, { id: "id", recipes });
    const whole = cellsOf(table);
    expect([target.task.kind, target.values[rows - 1], whole.twice[69_000], whole.twice[69_500]]).toEqual([
      "regression",
      8749.875,
      NaN,
      6,
    ]);
    expect(ids?.join() === id.join()).toBe(true);
    const batches = [];
    for await (const batch of streamRows(file, layout)) batches.push(cellsOf(batch.table));
    expect(batches.length).toBeGreaterThan(1);
    for (const name in whole)
      expect(batches.flatMap((batch) => batch[name]).join() === whole[name].join()).toBe(true);
  });

  test("they have the training table's decimal comma, where they show no mark", async () => {
    const { layout } = await prepare("area;y\n1.200;350,5\n950;210,75\n80;99,5");
    const tables = [
      (await prepareRows(save("area\n1.200"), layout)).table,
      await prepareRecords([{ area: "1.200" }], layout),
    ];
    expect(tables.map(cellsOf)).toEqual([{ area: [1200] }, { area: [1200] }]);
    expect(cellsOf((await prepareRows(save("area\n1.200\n2.5"), layout)).table).area[0]).toBeCloseTo(1.2);
  });

  test("a saved layout gives records and labelled files the training table's values", async () => {
    const file = save("n,shop,y\n1,b,u\n,a,v\n3,,u");
    const { table, target, layout: fresh } = await prepare(file, { recipes });
    const layout = unpack<Layout>(pack(fresh));
    expect(await prepareRecords([{ n: 1, shop: "b" }, { n: null, shop: "a" }, { n: "3" }], layout)).toEqual(
      table,
    );
    expect(await prepareLabelled(file, layout)).toMatchObject({ table, target });
    await expect(prepareRows(save("shop\na"), layout)).rejects.toThrow(/column "n" is not in "table.csv"/);
    await expect(prepareRecords([{ n: [1], shop: "a" }], layout)).rejects.toThrow(/a list or an object/);
  });
});
