import { rmSync } from "node:fs";
import { join } from "node:path";
import { mean } from "@foldfarm/core";
import { evaluateFile, type EvaluateOptions } from "@foldfarm/evaluation";
import { loadModel } from "@foldfarm/serving";
import { beforeAll, expect, test } from "vitest";
import { ROOT, scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { FEATURES, pick, type Row, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);
const later = toyRows(1500, 1);
const folders: Record<string, string> = {};

beforeAll(async () => {
  const train = writeCsv(scratch, "train.csv", pick(toyRows(1500), ...FEATURES, "amount", "flag"));
  for (const [target, other, metric] of [
    ["amount", "flag", "rmse"],
    ["flag", "amount", "accuracy"],
  ])
    folders[target] = (
      await farm.run({ data: { train, target, drop: [other] }, metric, members: [{ learner: "linear" }] })
    ).out;
  rmSync(join(scratch, train));
});

const evaluate = (target: string, rows: readonly Row[], options?: EvaluateOptions) =>
  evaluateFile(folders[target], join(scratch, writeCsv(scratch, "later.csv", rows)), options);
const changed = (column: string, change: (row: Row) => string | number): Row[] =>
  later.map((row) => ({ ...row, [column]: change(row) }));

test("rows like the training rows hold the score, which is that of the model's own predictions", async () => {
  const evaluation = await evaluate("amount", later);
  const predictions = await (await loadModel(folders.amount)).predict(later);
  const squares = later.map(({ amount }, row) => (Number(amount) - predictions[row].values!.amount) ** 2);
  expect(evaluation.score).toBeCloseTo(Math.sqrt(mean(squares)), 9);
  expect(evaluation).toMatchObject({
    outcome: "held",
    labelledRows: 1500,
    drift: { weighted: 0, predictions: { drift: 0 } },
  });
  const red = evaluation.segments
    .find(({ column }) => column === "colour")!
    .groups.find(({ label }) => label === "red")!;
  expect(red.score).toBeCloseTo(Math.sqrt(mean(squares.filter((_, row) => later[row].colour === "red"))), 9);
});

test("a segment that has gone wrong is found, also by a column that is not a feature", async () => {
  const rows = later.map((row, at) => ({
    ...row,
    shop: `s${at % 4}`,
    amount: Number(row.amount) + (at % 4 === 1 ? 2 : 0),
  }));
  const { outcome, segments } = await evaluate("amount", rows, { by: ["SHOP"] });
  expect(outcome).toBe("worse");
  const worseIn = (name: string) =>
    segments.find(({ column }) => column === name)!.groups.filter(({ isWorse }) => isWorse);
  expect(worseIn("noise")).toEqual([]);
  const worse = worseIn("shop");
  expect(worse).toMatchObject([{ label: "s1", rows: 375 }]);
  expect(worse[0].actual! - worse[0].predicted!).toBeCloseTo(2, 0);
  await expect(evaluate("amount", rows, { by: ["shp"] })).rejects.toThrow(
    /"shp", which is not in "later.csv"/,
  );
});

test("without labels, drift is weighted by how much the model relies on each column", async () => {
  const driftWith = async (rows: Row[]) => (await evaluate("flag", pick(rows, ...FEATURES))).drift;
  const shifted = (column: string) => changed(column, (row) => Number(row[column]) + 1);
  const [important, idle] = [await driftWith(shifted("a")), await driftWith(shifted("noise"))];
  // Two normal distributions that are one standard deviation apart differ by at most 0.383.
  expect(Math.abs(important.columns[0].drift! - 0.383)).toBeLessThan(0.05);
  expect([important, idle].map(({ columns }) => columns[0].name)).toEqual(["a", "noise"]);
  expect(important.weighted).toBeGreaterThan(10 * idle.weighted!);
  expect(important.predictions.drift).toBeGreaterThan(0.2);
  expect((await driftWith(changed("a", () => ""))).columns[0]).toMatchObject({ name: "a", drift: 1 });
  expect(await evaluate("flag", pick(later, ...FEATURES))).toMatchObject({
    score: null,
    outcome: "unscored",
    segments: [],
  });
});

test("rows without a label count only towards the drift, and miscalibration shows", async () => {
  const partly = await evaluate(
    "flag",
    later.map((row, at) => (at < 500 ? { ...row, flag: "" } : row)),
  );
  expect(partly).toMatchObject({
    rows: 1500,
    labelledRows: 1000,
    score: (await evaluate("flag", later.slice(500))).score,
  });
  expect(partly.calibration![0].error).toBeLessThan(0.05);
  const rarer = await evaluate(
    "flag",
    changed("flag", ({ amount }) => (Number(amount) > 1.5 ? "yes" : "no")),
  );
  expect(rarer.calibration![0].error).toBeGreaterThan(0.15);
  expect(
    await evaluate(
      "flag",
      changed("flag", () => ""),
    ),
  ).toMatchObject({ score: null, labelledRows: 0 });
});

test("an artifact of release 0.1.0 is scored, and its predictions' drift is measured", async () => {
  const fixture = join(ROOT, "tests/formats/fixtures/0.1.0/classification");
  const evaluation = await evaluateFile(join(fixture, "run"), join(fixture, "train.csv"));
  expect(evaluation.score).toBeGreaterThan(0);
  expect(evaluation.segments.length).toBeGreaterThan(0);
  expect(evaluation.drift).toMatchObject({ weighted: null, predictions: { drift: 0 } });
  expect(evaluation.findings.map(({ text }) => text).join()).toMatch(/foldfarm export/);
});

test("the folds' groups widen the score's error, and their time is a segment", async () => {
  const tied = (rows: readonly Row[], firstDay: number) =>
    pick(rows, ...FEATURES, "amount").map((row, at) => ({
      ...row,
      shop: `s${firstDay}-${at % 12}`,
      date: new Date(Date.UTC(2024, 0, firstDay + Math.floor(at / 15))).toISOString().slice(0, 10),
      amount: Number(row.amount) + (at % 12) / 3,
    }));
  const train = writeCsv(scratch, "tied.csv", tied(toyRows(600), 1));
  const evaluateWith = async (folds: object, drop: string[]) => {
    const data = { train, target: "amount", drop, series: false };
    folders.tied = (await farm.run({ data, folds, members: [{ learner: "linear" }] })).out;
    return evaluate("tied", tied(later, 41));
  };
  const [shuffled, grouped] = [
    await evaluateWith({ shuffle: true }, ["shop", "date"]),
    await evaluateWith({ group: "shop" }, ["date"]),
  ];
  expect(grouped.standardError).toBeGreaterThan(3 * shuffled.standardError!);
  const [{ column, groups }] = (await evaluateWith({ time: "date" }, ["shop"])).segments;
  expect([column, groups[0]]).toMatchObject(["date", { label: "2024-02-10 to 2024-02-29", rows: 300 }]);
});

test("one row, or the rows of one group, are not said to hold the score", async () => {
  const inShops = (rows: readonly Row[], shops: number) =>
    pick(rows, ...FEATURES, "amount").map((row, at) => ({ ...row, shop: `s${at % shops}` }));
  const data = { train: writeCsv(scratch, "shops.csv", inShops(toyRows(300), 20)), target: "amount" };
  folders.shops = (await farm.run({ data, folds: { group: "shop" }, members: [{ learner: "linear" }] })).out;
  const farOff = changed("amount", () => 100);
  for (const evaluation of [
    await evaluate("shops", inShops(farOff, 1)),
    await evaluate("amount", farOff.slice(0, 1)),
  ]) {
    expect(evaluation.score).toBeGreaterThan(90);
    expect(evaluation.outcome).toBe("unclear");
    expect(evaluation.verdict).toMatch(/cannot tell whether the score holds/);
  }
});

test("`by` takes a list with commas, a column whose name has one, and a column named twice", async () => {
  const rows = later.map((row, at) => ({ ...row, '"size, in m"': at % 2 }));
  const { segments } = await evaluate("amount", rows, { by: ["size, in m", "colour, noise", "COLOUR"] });
  const named = segments.filter(({ isNamed }) => isNamed).map(({ column }) => column);
  expect(named).toEqual(["size, in m", "colour", "noise"]);
});

test("a class that the model never saw is refused with a remedy that suits a saved model", async () => {
  await expect(evaluate("flag", later.with(5, { ...later[5], flag: "maybe" }))).rejects.toThrow(
    /Row 6 .* "maybe" .* leave the cell blank/,
  );
});
