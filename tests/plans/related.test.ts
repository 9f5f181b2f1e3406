import { readFileSync } from "node:fs";
import { join } from "node:path";
import { columnSettings } from "@foldfarm/core";
import type { JobOf } from "@foldfarm/jobs";
import { prepareTraining } from "@foldfarm/ingest";
import { loadModel, predictFile } from "@foldfarm/serving";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { dateOf, shop } from "../support/shop.ts";
import { parseCsv, pick, QUICK_GBDT, type Row, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);
const { customers, orders, regions } = shop(500);
const [known, fresh] = [customers.slice(0, 400), customers.slice(400)];
const ORDERS = { file: writeCsv(scratch, "orders.csv", orders), key: "customer", time: "placed" };
const REGIONS = { file: writeCsv(scratch, "regions.csv", regions), key: "region" };
const DATA = {
  train: writeCsv(scratch, "train.csv", known),
  test: writeCsv(scratch, "test.csv", pick(fresh, "customer", "as_of", "region")),
  target: "left",
  tables: [ORDERS, REGIONS],
};
const run = (data: object, rest: object = {}) =>
  farm.run({
    data: { ...DATA, ...data },
    metric: "roc_auc",
    folds: { count: 3 },
    members: [QUICK_GBDT],
    ...rest,
  });
const inScratch = (name: string): string => join(scratch, name);

test("a run learns from earlier child rows, and from no later one", async () => {
  const { summary, notes, text } = await run({});
  // Complaints alone give an AUC of about 0.85, and refunds would give 1.
  expect(summary.score.crossFitted).toBeGreaterThan(0.75);
  expect(summary.score.crossFitted).toBeLessThan(0.92);
  expect(notes).toContain('Each row is predicted at its "as_of"');
  expect(parseCsv(text("submission.csv")).map(({ customer }) => customer)).toEqual(
    fresh.map(({ customer }) => customer),
  );

  const earlier = orders
    .filter(({ customer, placed }) => placed < customers[(Number(customer) - 3) / 7].as_of)
    .reverse();
  const cells = farm.cellCount;
  const again = await run({
    tables: [{ ...ORDERS, name: "orders", file: writeCsv(scratch, "earlier.csv", earlier) }, REGIONS],
  });
  expect(again.text("submission.csv")).toBe(text("submission.csv"));
  expect(farm.cellCount).toBe(cells);
});

test("a table with only a key and a target works, and its rows are not taken for copies", async () => {
  const train = writeCsv(scratch, "bare.csv", pick(known, "customer", "left"));
  const test = writeCsv(scratch, "bare-test.csv", pick(fresh, "customer"));
  const { summary, findings, notes } = await run({ train, test, tables: [ORDERS], moment: dateOf(100) });
  expect(summary.score.crossFitted).toBeGreaterThan(0.6);
  expect(notes).toContain(`Each row is predicted at ${dateOf(100)}`);
  expect(findings.map(({ code }) => code)).not.toContain("shared-rows");
});

test("no label has a say in any related column", async () => {
  const featuresOf = async (rows: Row[]) => {
    const train = { path: inScratch(writeCsv(scratch, "labels.csv", rows)), name: "labels.csv" };
    const file = { path: inScratch(ORDERS.file), name: ORDERS.file };
    const related = { tables: [{ file, settings: { name: "orders", key: "customer" } }] };
    return (
      await prepareTraining(train, {
        columns: columnSettings.parse({ target: "left" }),
        recipes: [],
        related,
      })
    ).table;
  };
  const rows = known.slice(0, 40);
  const before = await featuresOf(rows);
  await fc.assert(
    fc.asyncProperty(fc.nat(rows.length - 1), async (row) => {
      expect(await featuresOf(rows.with(row, { ...rows[row], left: 1 - Number(rows[row].left) }))).toEqual(
        before,
      );
    }),
    { seed: 1, numRuns: 5 },
  );
});

test("recipes read related columns, drop names them, and reference rows get them", async () => {
  const data = { drop: ["orders.count"], reference: { file: writeCsv(scratch, "more.csv", fresh) } };
  const features = [{ sql: { busy: '"orders.count" / "regions.people"' } }];
  const members = [{ ...QUICK_GBDT, features: [{ select: ["busy", "regions.opened (year)"] }] }];
  expect((await run(data, { features, members })).notes).toContain("gives 100 reference rows");
  const wrong = [{ ...QUICK_GBDT, features: [{ select: ["orders.count"] }] }];
  await expect(run(data, { features, members: wrong })).rejects.toThrow('no feature "orders.count"');
});

test("the portfolio chooses among aggregates inside its cells", async () => {
  const { lock } = await run({}, { members: undefined, portfolio: { learners: ["linear"] } });
  const { params } = farm.jobs.findLast(({ kind }) => kind === "fit") as JobOf<"fit">;
  expect(params.transforms[0]).toEqual({ addedGain: { startingWith: ["orders."], keep: 96 } });
  expect(lock.data.tables).toHaveLength(2);
});

test("a parent's text is read by its words, in training and in the test file", async () => {
  const remarks = customers.map(({ customer, left }, at) => ({
    customer,
    remark: `Called on day ${at} and was ${left ? "rather unhappy" : "very pleased"} with the service`,
  }));
  const tables = [{ file: writeCsv(scratch, "remarks.csv", remarks), key: "customer" }];
  const { text } = await run({ tables }, { members: undefined, portfolio: { learners: ["gbdt"] } });
  const answers = parseCsv(text("submission.csv")).map(({ left }) => Math.round(Number(left)));
  expect(answers).toEqual(fresh.map(({ left }) => left));
});

describe("folds that go forward in a date", () => {
  const joined = customers.map(({ customer, left }, at) => ({ customer, signup: dateOf(at - 600), left }));
  const data = {
    train: writeCsv(scratch, "joined.csv", joined.slice(0, 400)),
    test: writeCsv(scratch, "joined-test.csv", pick(joined.slice(400), "customer", "signup")),
    tables: [ORDERS],
  };

  test("do not make it the moment if they chose it themselves", async () => {
    const { lock } = await run(data);
    expect([lock.folds.time, lock.data.moment]).toEqual(["signup", false]);
  });

  test("make it the moment if the user chose it", async () => {
    await expect(run(data, { folds: { time: "signup" } })).rejects.toThrow(
      'No row of "orders.csv" is earlier',
    );
  });
});

test("times with different offsets are compared as instants", async () => {
  const rows = [1, 2, 3].map((customer) => ({
    customer,
    as_of: `2024-03-01T1${customer}:30:00+02:00`,
    y: customer,
  }));
  const visits = rows.flatMap(({ customer }) =>
    [9, 10, 11].map((hour) => ({ customer, at: `2024-03-01 ${hour}:00:00Z` })),
  );
  const [train, file] = [writeCsv(scratch, "zoned.csv", rows), writeCsv(scratch, "visits.csv", visits)].map(
    (name) => ({ path: inScratch(name), name }),
  );
  const related = { tables: [{ file, settings: { name: "visits", key: "customer" } }] };
  const { table } = await prepareTraining(train, {
    columns: columnSettings.parse({ target: "y" }),
    recipes: [],
    related,
  });
  expect(table.columns.find(({ name }) => name === "visits.count")).toMatchObject({
    values: Float32Array.of(1, 2, 3),
  });
});

describe("a saved model", () => {
  const out = inScratch("again.csv");
  const tables = [{ file: inScratch(REGIONS.file) }, { file: inScratch(ORDERS.file) }];
  const predict = async (options: object) =>
    predictFile((await run({})).out, inScratch(DATA.test), { out, ...options });
  const records = fresh.map(({ customer, as_of, region }) => ({
    as_of,
    region,
    orders: orders
      .filter((order) => order.customer === Number(customer))
      .map(({ customer: _, ...order }) => order),
    regions: regions.find((parent) => parent.region === region),
  }));

  test("gives the run's own answers from files, and from nested records", async () => {
    const { out: folder, text } = await run({});
    await predict({ tables });
    expect(readFileSync(out, "utf8")).toBe(text("submission.csv"));

    const model = await loadModel(folder);
    expect(model.tables).toEqual({ orders: ["amount", "kind", "placed"], regions: ["people", "opened"] });
    const answers = (await model.predict(records)).map(({ probabilities }) => probabilities!["1"]);
    expect(answers).toEqual(
      parseCsv(text("submission.csv")).map(({ left }) => expect.closeTo(Number(left), 6)),
    );
    expect((await model.predict([records[7]]))[0].probabilities!["1"]).toBe(answers[7]);
  });

  test("follows new child rows", async () => {
    const complaints = fresh.map(({ customer }) => ({
      customer,
      placed: dateOf(90),
      amount: 5,
      kind: "complaint",
    }));
    const file = inScratch(writeCsv(scratch, "newer.csv", [...orders, ...complaints]));
    await predict({ tables: [tables[0], { file, name: "orders" }] });
    const likely = parseCsv(readFileSync(out, "utf8")).filter(({ left }) => Number(left) > 0.5);
    expect(likely.length).toBeGreaterThan(85);
  });

  test.each([
    [{}, /needs "orders", "regions".*--table/],
    [
      { tables: [tables[0], { file: inScratch("order.csv") }] },
      /no related table "order".*Did you mean "orders"/,
    ],
    [{ tables, moment: "2024-06-01" }, /at its own "as_of"/],
    [{ tables, out: tables[1].file }, /would replace the rows/],
  ])("refuses wrong files, case %#", (options, message) => expect(predict(options)).rejects.toThrow(message));

  test.each([
    [{ as_of: dateOf(200), region: "r1", regions: null }, /related table "orders", which no row has/],
    [{ ...records[0], orders: [3] }, /"orders" is not in the form/],
    [{ ...records[0], regions: regions }, /"regions" as one object/],
    [
      { ...records[0], orders: [{ placed: dateOf(1), kind: "food" }] },
      /"amount" is not in the nested "orders"/,
    ],
  ])("refuses a wrong record, case %#", async (record, message) => {
    await expect((await loadModel((await run({})).out)).predict([record])).rejects.toThrow(message);
  });
});

test.each([
  [{ tables: [ORDERS, ORDERS] }, /two tables of one name/],
  [{ tables: [{ ...ORDERS, key: "client" }] }, /"train.csv" has no column "client".*"matches"/],
  [{ tables: [{ ...ORDERS, matches: "left" }] }, /The target "left" cannot be the key/],
  [{ tables: [{ ...ORDERS, time: "kind" }] }, /"kind" cannot be the time/],
  [{ tables: undefined, moment: "as_of" }, /"data.moment".*"data.tables"/],
])("refuses %j", (data, message) => expect(run(data)).rejects.toThrow(message));
