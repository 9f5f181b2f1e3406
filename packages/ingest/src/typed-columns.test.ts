import { columnSettings } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { cellsOf, csvOf, prepare, prepareRecords, save, times } from "./files.suite.ts";
import type { Layout } from "./layout.ts";
import { prepareRows } from "./rows.ts";
import { prepareTraining } from "./training.ts";

const ROWS = 60;
const y = times(ROWS, (row) => row % 2);
const cycle = <Value>(values: readonly Value[]): Value[] => times(ROWS, (row) => values[row % values.length]);
const quoted = (cells: readonly unknown[]): string[] =>
  cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`);
const tableOf = (cells: readonly unknown[], name = "x"): string => csvOf({ [name]: quoted(cycle(cells)), y });
const days = (iso: string): number => Date.parse(iso) / 864e5;

async function later(layout: Layout, ...cells: unknown[]): Promise<unknown[]> {
  const records = cells.map((x) => ({ x }));
  return cellsOf(await prepareRecords(records, layout)).x;
}

/** The training table's first values, once a test file and records have been seen to give the same table. */
async function readEverywhere(cells: readonly unknown[], name = "x"): Promise<unknown[]> {
  const { table, layout } = await prepare(tableOf(cells, name));
  expect((await prepareRows(save(tableOf(cells, name)), layout)).table).toEqual(table);
  const records = cycle(cells).map((cell) => ({ [name]: cell }));
  expect(await prepareRecords(records, layout)).toEqual(table);
  return cellsOf(table)[name].slice(0, cells.length);
}

test.each<[string[], number[]]>([
  [
    ["51.5 N", "12.5 N", "33.5 S"],
    [51.5, 12.5, -33.5],
  ],
  [
    ["3.5 l/100km", "1e1 l/100km"],
    [3.5, 10],
  ],
  [
    ["04:30", "0:15", "23:45", "NA"],
    [4.5, 0.25, 23.75, NaN],
  ],
  [
    ["04:30:00", "16:15", "12:00:36.0"],
    [4.5, 16.25, 12.01],
  ],
  [
    ["9am", "12:30 AM", "12:15 pm", "7.45 p.m."],
    [9, 0.5, 12.25, 19.75],
  ],
  [
    ["14h30", "9h15"],
    [14.5, 9.25],
  ],
  [
    ["04:30:00+02:00", "05:00:00Z"],
    [4.5, 5],
  ],
  [
    ["45:00", "1:30:00"],
    [0.75, 1.5],
  ],
  [
    ["27:30:00", "-0:30:00", "100:00:00"],
    [27.5, -0.5, 100],
  ],
  [
    ["1h 30m", "45 min", "2 hours and 15 minutes", "1d2h", "0"],
    [1.5, 0.75, 2.25, 26, 0],
  ],
  [
    ["0 days 01:30:00", "1 day, 2:00:00", "-1 days +23:00:00"],
    [1.5, 26, -1],
  ],
  [
    ["PT1H30M", "P1DT2H", "PT36S"],
    [1.5, 26, 0.01],
  ],
  [
    ["737 cc", "1060cc", "998 CC", "-"],
    [737, 1060, 998, NaN],
  ],
  [
    ["1,200.5 sq ft", "950 Sq. Ft.", "0"],
    [1200.5, 950, 0],
  ],
  [
    ["12,5 °C", "-3 °C"],
    [12.5, -3],
  ],
  [
    ["1 room", "3 rooms"],
    [1, 3],
  ],
  [
    ["1.5 kg", "2 kg", "250 g"],
    [1.5, 2, 0.25],
  ],
  [
    ["512 MB", "2 GB", "4 GB"],
    [0.512, 2, 4],
  ],
  [
    ["$1.2M", "$950k", "$800"],
    [1_200_000, 950_000, 800],
  ],
  [
    ["USD 12.50", "USD 7", "3 USD"],
    [12.5, 7, 3],
  ],
  [
    ["5'11\"", "6 ft 0 in"],
    [71, 72],
  ],
])("the cells %j are the numbers %j", async (cells, expected) => {
  expect(await readEverywhere(cells)).toEqual(expected.map(Math.fround));
});

test.each([
  [["3G", "4G", "5G"]],
  [["2WD", "4WD"]],
  [["20s", "30s", "40s"]],
  [[...times(28, (at) => `${400 + at}`), "v9", "e812"]],
  [["1st", "2nd", "3rd"]],
  [["Store 1", "Store 2"]],
  [["12", "12B", "14", "16"]],
  [["AA", "Aa", "aa"]],
  [["a", "A", "b", "B"]],
  [[...times(25, (at) => `${250 + at}.01`), "V56"]],
  [[...times(28, (at) => `${85_100 + at}`), "85123A", "C536"]],
])("the cells %j are levels", async (cells) => {
  expect(await readEverywhere(cells)).toEqual(cells);
});

test("later rows are converted to the training table's unit, and refused in a unit of another kind", async () => {
  const { layout } = await prepare(tableOf(["90 min", "45 min", "30 min"]));
  expect(await later(layout, "2 h", "1h 5m", 40, "50")).toEqual([120, 65, 40, 50]);
  await expect(later(layout, "5 kg")).rejects.toThrow(/"5 kg" in column "x", which is not a number of min/);
});

test("a time of day gives its whole hour too, and a long duration does not", async () => {
  const hoursOf = async (cells: string[]) => cellsOf((await prepare(tableOf(cells))).table)["x (hour)"];
  expect(await hoursOf(["04:53", "16:05"])).toEqual(cycle([4, 16]));
  expect(await hoursOf(["04:53:00", "27:05:00"])).toBeUndefined();
});

test("a bare number is refused among times, where it has no known unit", async () => {
  const { layout } = await prepare(tableOf(["04:30", "16:00"]));
  await expect(prepareRows(save("x\n430"), layout)).rejects.toThrow(
    /"430" in column "x", which is not a time/,
  );
});

describe("dates", () => {
  const moments = ["2021-01-31", "2022-12-06T18:00Z"].map(days);

  test.each<[string, unknown[], number[]]>([
    ["x", [20_210_131, 20_221_206, 0], [moments[0], Math.floor(moments[1]), NaN]],
    ["x", [202_101_310_000, 202_212_061_800], moments],
    ["x", ["20210131T000000", "20221206T180000"], moments],
    ["OrderDate", [44_227, 44_901.75], moments],
    ["created_at", [1_612_051_200, 1_670_349_600], moments],
    ["timestamp", [1_612_051_200_000, 1_670_349_600_000], moments],
    ["x", ["2021-01-31T00:00:00+09:00", "2022-12-06 18:00-0500"], moments],
    ["x", ["Sun, 31 Jan 2021 00:00:00 +0100", "December 6th, 2022 6:00 PM"], moments],
    ["salary", [44_227, 44_901], [44_227, 44_901]],
    ["candidate_votes", [44_227, 44_901], [44_227, 44_901]],
    ["x", [20_210_132, 20_221_206], [20_210_132, 20_221_206]],
  ])("a column %j of %j is read as %j", async (name, cells, expected) => {
    expect(await readEverywhere(cells, name)).toEqual(expected.map(Math.fround));
  });

  test("a stated type makes dates of numbers, or keeps them numbers", async () => {
    const first = async (cells: number[], x: string) =>
      cellsOf((await prepare(tableOf(cells), { types: { x } })).table).x[0];
    expect([await first([44_227, 44_901], "date"), await first([20_210_130, 20_210_202], "number")]).toEqual([
      moments[0],
      20_210_130,
    ]);
  });

  test("later times are moved to UTC only if the training table was in UTC", async () => {
    const read = async (zone: string) =>
      later(
        (await prepare(tableOf([`2021-01-01 10:00${zone}`, `2021-01-02 11:00${zone}`]))).layout,
        "2021-01-31 06:00+06:00",
      );
    expect([await read("Z"), await read("+01:00"), await read("")]).toEqual([
      [moments[0]],
      [moments[0] + 0.25],
      [moments[0] + 0.25],
    ]);
  });
});

describe("sentinels", () => {
  const levels = times(25, (at) => 1 + at / 4);
  const ages = times(25, (at) => 18 + 2 * at);

  test.each([
    [levels, [-200, -200]],
    [levels.map((level) => level - 3), [-99.9, -99.9]],
    [levels, [-9, -8, -9, -8]],
    [ages, [-1, -1]],
    [ages, [999]],
    [ages, [7777, 9999, 7777, 9999]],
  ])("case %# marks missing values", async (values, marks) => {
    const read = await readEverywhere([...values, ...marks]);
    expect(read).toEqual([...values, ...marks.map(() => NaN)]);
  });

  test.each([
    ["zero-inflated", [...ages.map((age) => 5000 + age), 0, 0, 0, 0, 0]],
    ["capped", [...ages.map((age) => 14 * age), 999, 999, 999, 999, 999]],
    ["floored", [...ages.map((age) => 20 - 4 * age).filter((value) => value > -200), -200, -200, -200]],
    ["a scale from -1", [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
    ["a few tiers", [1, 2, 5, 1000]],
    ["one outlier", times(ROWS, (row) => (row === 7 ? -200 : row / 4))],
  ])("a column that is %s keeps its values", async (_, values) => {
    expect(await readEverywhere(values)).toEqual(values);
  });

  test("a target's rare sentinel leaves its rows out, but a common outcome stays", async () => {
    const rowsWith = async (target: number[]) =>
      (await prepare(csvOf({ x: y, y: cycle(target) }), { metric: "rmse" })).table.rows;
    expect(await rowsWith([...levels, -200, -200, -200, -200, -200])).toBe(50);
    expect(await rowsWith([...levels.slice(0, 15), ...times(15, () => -200)])).toBe(60);
  });
});

test("levels that differ only in case or spacing are one, unless the type is stated", async () => {
  const cells = ["New York", "New York", "new  york", " NEW YORK", "Oslo", "oslo", "Oslo", "No", "No", "NO"];
  expect(new Set(await readEverywhere(cells))).toEqual(new Set(["New York", "Oslo", "No"]));
  const { layout, notes } = await prepare(tableOf(cells));
  expect(await later(layout, "OSLO", "Lima")).toEqual(["Oslo", undefined]);
  expect(notes[0]).toMatch(/"NEW YORK" is read as "New York"/);
  expect((await prepare(tableOf(cells), { types: { x: "category" } })).layout.columns[0].levels).toHaveLength(
    7,
  );
});

test("text that a file declares stays a code, unless it is evidently an amount", async () => {
  const rows = times(ROWS, (row) =>
    JSON.stringify({ zip: `${10_001 + (row % 12)}`, charge: (row * 1.25).toFixed(2), y: y[row] }),
  );
  const { zip, charge } = cellsOf((await prepare(save(rows.join("\n"), "t.jsonl"))).table);
  expect([zip[1], charge[1]]).toEqual(["10002", 1.25]);
});

test("a group that stands apart from the others is still a group", async () => {
  const site = cycle([1, 2, 3, 4, 5, 999]);
  const options = { columns: columnSettings.parse({ target: "y" }), recipes: [], carry: ["site"] };
  const { carried } = await prepareTraining(save(csvOf({ x: y, site, y })), options);
  expect(carried[0]).toMatchObject({ values: Float64Array.from(site) });
});

describe("names", () => {
  const file = csvOf({
    Key: times(ROWS, (row) => `k${row}`),
    Age: cycle([1, 2, 3]),
    Site: cycle(["a", "b"]),
    Junk: y,
    Label: y,
  });

  test("match in any letter case, and the file's spelling is kept", async () => {
    const columns = columnSettings.parse({
      target: "label",
      id: "KEY",
      drop: ["junk"],
      types: { age: "category" },
    });
    const recipes = [{ cross: ["age", "JUNK"] }];
    const { layout, carried } = await prepareTraining(save(file), { columns, recipes, carry: ["site"] });
    expect([layout.id, layout.targets, carried[0].name]).toEqual(["Key", ["Label"], "site"]);
    expect(layout.columns.map(({ levels }) => levels?.length)).toEqual([3, 6]);
    expect(cellsOf(await prepareRecords([{ AGE: 2, junk: 1 }], layout)).Age).toEqual(["2"]);
  });

  test("do not match if two columns would", async () => {
    await expect(prepare(file.replace("Junk", "LABEL"), { target: "label" })).rejects.toThrow(
      /no column "label"/,
    );
    const { layout } = await prepare(tableOf([1, 2], "age"));
    await expect(prepareRows(save("Age,AGE\n1,2"), layout)).rejects.toThrow(/column "age" is not in/);
  });
});

describe("bad cells", () => {
  const amounts = times<number | string>(ROWS, (row) => row * 1.5);
  const dates = times(ROWS, (row) => `2024-03-${10 + (row % 20)}`);
  const bad = csvOf({ x: amounts.with(2, "tbd").with(8, "1O5"), day: dates.with(4, "soon"), y });
  const all = /Row 3 .* "tbd" in column "x".*"1O5" in row 9\.\nRow 5 .* "soon" in column "day"/;

  test("are all listed at once, in training and in later rows", async () => {
    await expect(prepare(bad)).rejects.toThrow(all);
    const { layout } = await prepare(csvOf({ x: amounts, day: dates, y }));
    await expect(prepareRows(save(bad), layout)).rejects.toThrow(all);
  });

  test("stop the run where amounts would otherwise be left out like ids", async () => {
    const x = amounts.map((amount, row) =>
      (row % 4 ? `${amount}1` : `<${amount}`).replace(/^(\d+)$/, "$1.5"),
    );
    await expect(prepare(csvOf({ x, y }))).rejects.toThrow(/"<0" .* not a number as most of the others are/);
  });

  test("include those of the target", async () => {
    const file = csvOf({ x: amounts.with(2, "tbd"), y: amounts.with(5, "lost") });
    await expect(prepare(file)).rejects.toThrow(/"lost" in column "y".*\n.*"tbd" in column "x"/);
  });

  test("include a number that lacks its neighbours' percent sign", async () => {
    await expect(prepare(tableOf(["80%", "10%", "75"]))).rejects.toThrow(
      /Row 3 .* "75" .* lacks the percent sign/,
    );
  });
});

test("types saved by 0.1.0 read rows as they did", async () => {
  const { layout } = await prepare(tableOf(["Oslo", "Lima"]));
  const withType = (type: Layout["sources"][number]["type"], levels?: string[]): Layout => ({
    ...layout,
    sources: [{ name: "x", type }],
    columns: [{ name: "x", levels }],
  });
  expect(await later(withType({ kind: "category" }, ["Oslo"]), "OSLO", "Oslo")).toEqual([undefined, "Oslo"]);
  expect(await later(withType({ kind: "date" }), "2021-01-31 06:00+06:00", "18:00:00")).toEqual([
    days("2021-01-31"),
    days("1899-12-30T18:00Z"),
  ]);
  expect(await later(withType({ kind: "number", sentinels: [-999] }), -200, -999, 20_210_130)).toEqual([
    -200,
    NaN,
    20_210_130,
  ]);
  await expect(later(withType({ kind: "number" }), "5 kg")).rejects.toThrow(/is not a number/);
});
