import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRng, mean, power } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { loadModel, predict } from "../../packages/foldfarm/src/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { parseCsv, pick, QUICK_GBDT, type Row, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);

/** Synthetic weekly sales of four growing shops, with a yearly season and promotions. The last shop opens late. */
function weeklySales(weeks: number): Row[] {
  const rng = createRng(5);
  const cells = Array.from({ length: 4 * weeks }, (_, at) => [Math.floor(at / 4), at % 4]);
  return cells
    .filter(([week, shop]) => shop < 3 || week >= 40)
    .map(([week, shop], row) => {
      const promotion = rng.below(2);
      const season = 1 + 0.3 * Math.sin((2 * Math.PI * week) / 52.18);
      const signal = 100 * power(2, shop) * power(1.006, week) * season * (1 + 0.2 * promotion);
      const sales = Math.round(signal * (1 + 0.04 * rng.normal()));
      const date = new Date(Date.UTC(2020, 0, 6 + 7 * week)).toISOString().slice(0, 10);
      return {
        id: `r${row}`,
        date,
        shop: `s${shop}`,
        promotion,
        signal,
        sales,
        busy: season > 1 ? "yes" : "no",
      };
    });
}

const COLUMNS = ["id", "date", "shop", "promotion"];
const all = weeklySales(170);
const [past, later] = [all.slice(0, -4 * 13), all.slice(-4 * 13)];
const data = {
  train: writeCsv(scratch, "past.csv", pick(past, ...COLUMNS, "sales")),
  test: writeCsv(scratch, "later.csv", pick(later, ...COLUMNS)),
  target: "sales",
  id: "id",
};
const portfolio = { learners: ["gbdt", "constant"] };
const LAGGED = { ...QUICK_GBDT, series: { baseline: "recent", lags: true, halfLife: 0.4 } };

const answersOf = (text: string): number[] => parseCsv(text).map(({ sales }) => Number(sales));
const errorOf = (text: string): number =>
  mean(answersOf(text).map((answer, row) => Math.abs(answer / Number(later[row].signal) - 1)));

describe("a panel whose test rows are later", () => {
  const running = farm.run({ data, portfolio });

  test("is recognised, and is forecast far better than as an ordinary table", async () => {
    const run = await running;
    expect(run.notes).toContain(
      'a series for each "shop" along "date", in steps of 1 week, and forecast up to 13 ahead',
    );
    expect(run.summary.members.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["seasonal-naive", "gbdt+seasonal", "gbdt+lags"]),
    );
    expect(run.summary.combiner).toBe("by_error");
    const ordinary = await farm.run({ data: { ...data, series: false }, portfolio });
    expect(JSON.stringify(ordinary.lock.members)).not.toContain("series");
    expect(errorOf(run.text("submission.csv"))).toBeLessThan(0.04);
    expect(errorOf(ordinary.text("submission.csv"))).toBeGreaterThan(0.08);
  });

  test("is given again by its lock, with no training", async () => {
    const run = await running;
    const cells = farm.cellCount;
    expect((await farm.run(run.lock)).text("submission.csv")).toBe(run.text("submission.csv"));
    expect(farm.cellCount).toBe(cells);
  });
});

test.each([
  ["rmse", LAGGED],
  ["rmsle", { ...QUICK_GBDT, series: { lags: true }, features: [{ standardize: {} }] }],
  ["smape", { learner: "linear", series: { baseline: "seasonal" } }],
])(
  "under %s, a saved model gives the run's answers for a file and for one row alone",
  async (metric, member) => {
    const run = await farm.run({ data, metric, members: [member] });
    const submitted = run.text("submission.csv");
    expect(errorOf(submitted)).toBeLessThan(0.08);
    const out = join(scratch, `${metric}.csv`);
    await predict(run.out, join(scratch, data.test), { out });
    expect(readFileSync(out, "utf8")).toBe(submitted);

    const model = await loadModel(run.out);
    const records = pick(later, ...COLUMNS);
    const batch = await model.predict(records);
    expect(await model.predict([records[30]])).toEqual([batch[30]]);
    await model.close();
  },
);

test("changing the validation rows' targets changes neither the fold's model nor its predictions", async () => {
  const lastSpan = past.length - 4 * 13;
  const changed = past.map((row, at) =>
    at < lastSpan ? row : { ...row, sales: 3 * Number(row.sales) + at },
  );
  const members = [LAGGED, { ...QUICK_GBDT, series: { lags: true } }];
  const [before, after] = await Promise.all(
    [data.train, writeCsv(scratch, "changed.csv", pick(changed, ...COLUMNS, "sales"))].map(async (train) => {
      const own = new DirectFarm(scratch);
      await own.run({ data: { ...data, train }, members });
      return own.jobs.filter(({ kind }) => kind === "average").map(({ inputs }) => JSON.stringify(inputs));
    }),
  );
  // Each member's OOF predictions are averaged from its cells' blobs, which are named by their content.
  const ofFolds = (inputs: string[]): string[] => inputs.filter((each) => each.includes('"fold"')).sort();
  expect(ofFolds(before)).toHaveLength(members.length);
  expect(ofFolds(after)).toEqual(ofFolds(before));
});

test("a stated series needs no test file, and a classification gets lags", async () => {
  const train = writeCsv(scratch, "busy.csv", pick(all, ...COLUMNS, "busy"));
  const { lock, notes, summary } = await farm.run({
    data: { train, target: "busy", id: "id", series: { time: "date", keys: "Shop", horizon: "4w" } },
    members: [{ ...QUICK_GBDT, series: { lags: true } }],
  });
  expect(lock.folds).toMatchObject({ time: "date" });
  expect(notes).toContain("forecast up to 4 ahead");
  expect(summary.members[0].score).toBeGreaterThan(0.9);
});

test("a column that counts the days is followed, though it looks like an id", async () => {
  const rows = Array.from({ length: 300 }, (_, day) => ({
    day,
    rain: day % 3,
    calls: 50 + day + (day % 7 === 3 ? 40 : 0),
  }));
  const run = await farm.run({
    data: {
      train: writeCsv(scratch, "days.csv", rows.slice(0, 286)),
      test: writeCsv(scratch, "next-days.csv", pick(rows.slice(286), "day", "rain")),
      target: "calls",
    },
    members: [{ ...QUICK_GBDT, series: {} }],
  });
  const misses = parseCsv(run.text("submission.csv")).map(({ calls }, at) =>
    Math.abs(Number(calls) - rows[286 + at].calls),
  );
  expect(Math.max(...misses)).toBeLessThan(10);
});

test("a series that is not there is refused by name", async () => {
  const series = (own: object) =>
    farm.run({ data: { ...data, series: { time: "date", ...own } }, members: [LAGGED] });
  await expect(series({ keys: ["store"] })).rejects.toThrow(/needs the column "store"/);
  await expect(series({ keys: ["date"] })).rejects.toThrow(/no series that has rows at two different values/);
  const train = writeCsv(scratch, "toy.csv", pick(toyRows(60), "a", "b", "amount"));
  await expect(farm.run({ data: { train, target: "amount" }, members: [LAGGED] })).rejects.toThrow(
    /has "series", and the rows were not found to form one/,
  );
});
