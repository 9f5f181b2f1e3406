import { pack, unpack } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { cellsOf, csvOf, prepare, save, times } from "./files.suite.ts";
import type { Layout } from "./layout.ts";
import { prepareRecords } from "./records.ts";
import { prepareLabelled, prepareRows, streamRows } from "./rows.ts";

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
    [y, { target: "Y" }, /no column "Y" for the target. Did you mean "y"/],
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
  test("ids and free text are left out, and a leak and a sentinel are named", async () => {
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
      /-9999 is read as missing in "x".*"Id" is taken as the id.*free text: "text".*leak: "leak"/s,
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
