import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { FarmClient } from "../../packages/foldfarm/src/client/client.ts";
import { loadModel, predict } from "../../packages/foldfarm/src/index.ts";
import { writeRunFolder } from "../../packages/foldfarm/src/runs/run-folder.ts";
import { readJson, scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { FEATURES, parseCsv, pick, QUICK_GBDT, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);
const rows = toyRows(500);
const testRows = toyRows(200, 1, 1000);
const testFile = writeCsv(scratch, "test.csv", pick(testRows, "id", ...FEATURES));
const members = [QUICK_GBDT, { learner: "linear" }];

function dataFor(target: string | string[], more = {}) {
  const train = writeCsv(
    scratch,
    `train-${String(target)}.csv`,
    pick(rows, "id", ...FEATURES, ...[target].flat()),
  );
  return { train, test: testFile, id: "id", target, ...more };
}

async function expectPredictToRepeat(run: { out: string; text(file: string): string }, file = testFile) {
  const out = join(run.out, "again.csv");
  await predict(run.out, join(scratch, file), { out });
  expect(readFileSync(out, "utf8")).toBe(run.text("submission.csv"));
}

test("predict says which values its models cannot use", async () => {
  const run = await farm.run({ data: dataFor("flag"), members: [{ learner: "linear" }] });
  const later = writeCsv(
    scratch,
    "later.csv",
    testRows.map((row, at) => ({ ...row, b: "", colour: at < 150 ? "mauve" : "red" })),
  );
  const notes: string[] = [];
  await predict(run.out, join(scratch, later), {
    out: join(run.out, "later.csv"),
    onNote: (note) => notes.push(note),
  });
  expect(notes).toEqual([
    expect.stringMatching(/In 150 of the 200 rows .*"colour".*"mauve"/),
    expect.stringMatching(/No row .* usable value in "b"/),
    expect.stringMatching(/^Drift .*"colour"/),
  ]);
});

test("a lock file does not list a data folder's files", async () => {
  const run = await farm.run({ data: dataFor("flag"), members: [{ learner: "linear" }] });
  const lock = {
    ...run.lock,
    data: { ...run.lock.data, folders: [{ path: "train", files: ["train/1/dark.parquet"] }] },
  };
  const summary = {
    ...run.summary,
    run: run.id,
    notes: [],
    cells: { trained: 5, reused: 0, failed: 0 },
    seconds: 1,
  };
  await writeRunFolder(
    {} as FarmClient,
    run.id,
    { ...run, lock, summary, files: {} },
    join(scratch, "locked"),
  );
  const text = readFileSync(join(scratch, "locked/experiment.lock.yaml"), "utf8");
  expect(text).toContain('train: "../train-flag.csv"');
  expect(text).not.toContain("dark.parquet");
});

describe("each kind of metric gives its own submission, which predict repeats", () => {
  test.each([
    ["flag", "accuracy", /^id,flag\nr1000,(yes|no)\n/, 0.8],
    ["flag", "roc_auc", /^id,flag\nr1000,0\.\d+\n/, 0.9],
    ["size", "log_loss", /^id,large,medium,small\nr1000(,[\d.e-]+){3}\n/, -0.6],
    ["size", "map_at_3", /^id,size\nr1000,\w+ \w+ \w+\n/, 0.8],
    ["size", "f2_weighted", /^id,size\nr1000,\w+\n/, 0.7],
    ["amount", "mae", /^id,amount\nr1000,-?[\d.]+\n/, -0.75],
    [["amount", "other"], "r2", /^id,amount,other\nr1000(,-?[\d.]+){2}\n/, 0.8],
  ])("%s by %s", async (target, metric, layout, least) => {
    const run = await farm.run({ data: dataFor(target), metric, members });
    expect(run.text("submission.csv")).toMatch(layout);
    expect(run.summary.score.crossFitted * (run.summary.higherIsBetter ? 1 : -1)).toBeGreaterThan(least);
    await expectPredictToRepeat(run);
  });
});

test("the positive class's probability is high on its own rows", async () => {
  const meanOn = (text: string, label: string) => {
    const own = parseCsv(text).filter((_, row) => testRows[row].flag === label);
    return own.reduce((sum, { flag }) => sum + Number(flag), 0) / own.length;
  };
  for (const [positive, label] of [
    [undefined, "yes"],
    ["no", "no"],
  ]) {
    const run = await farm.run({ data: dataFor("flag", { positive }), metric: "roc_auc", members });
    expect(meanOn(run.text("submission.csv"), label!)).toBeGreaterThan(0.7);
  }
});

test("class weights and under-sampling leave probabilities on the table's own prior", async () => {
  const skewed = toyRows(3000, 5).map((row) => ({ ...row, rare: Number(row.amount) > 2.2 ? 1 : 0 }));
  const data = {
    train: writeCsv(scratch, "skewed.csv", pick(skewed, "id", ...FEATURES, "rare")),
    test: "skewed.csv",
    id: "id",
    target: "rare",
  };
  const share = skewed.filter(({ rare }) => rare).length / skewed.length;
  for (const member of [{ classWeight: "balanced" }, { features: [{ undersample: {} }] }]) {
    const run = await farm.run({ data, metric: "roc_auc", members: [{ learner: "linear", ...member }] });
    const mean =
      parseCsv(run.text("submission.csv")).reduce((sum, { rare }) => sum + Number(rare), 0) / skewed.length;
    expect(Math.abs(mean - share)).toBeLessThan(0.02);
    expect(readJson(run.out, "artifact/manifest.json").members[0].trainingPrior[1]).toBeCloseTo(0.5);
  }
});

test("transforms, stacking, a residual and a refit all reach the saved model", async () => {
  const run = await farm.run({
    data: dataFor("amount"),
    members: [
      { name: "base", learner: "linear", features: [{ targetEncode: ["colour"] }, { clamp: {} }] },
      { ...QUICK_GBDT, name: "corrected", residual: "base", seeds: 2 },
      { name: "stacked", learner: "linear", stack: ["base", "corrected"], refit: true },
    ],
    ensemble: { combiners: ["mean"], prune: 1 },
  });
  const [base, corrected, stacked] = run.summary.members.map(({ score }) => score);
  // Only trees can learn the bend in `b`.
  expect(Math.max(corrected, stacked)).toBeLessThan(0.9 * base);
  expect(readJson(run.out, "artifact/manifest.json").members.map(({ models }) => models.length)).toEqual([
    5, 10, 1,
  ]);
  await expectPredictToRepeat(run);
});

test("with `refit: also`, the fold models and a model of all rows each count for half", async () => {
  const predicted = async (refit, seeds = 1) => {
    const run = await farm.run({ data: dataFor("amount"), members: [{ ...QUICK_GBDT, refit, seeds }] });
    await expectPredictToRepeat(run);
    return run
      .text("submission.csv")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => Number(line.split(",")[1]));
  };
  const [byFolds, byRefit, byBoth] = [await predicted(false), await predicted(true), await predicted("also")];
  expect(byFolds).not.toEqual(byRefit);
  byBoth.forEach((value, row) => expect(value).toBeCloseTo((byFolds[row] + byRefit[row]) / 2, 4));

  const before = farm.cellCount;
  await predicted("also", 2);
  expect(farm.cellCount - before).toBe(6);
});

test("forward selection finds the telling column where no label changes", async () => {
  const table = rows.map(({ noise, a, other }, at) => ({
    noise,
    a,
    rare: Number(Number(a) > 0.5 && Math.sin(at + Number(other)) > 0.7),
  }));
  const run = await farm.run({
    data: { train: writeCsv(scratch, "rare.csv", table), target: "rare" },
    folds: { count: 2 },
    members: [{ learner: "linear", params: { l2: 100 }, select: { most: 1 } }],
  });
  expect(run.summary.members[0].selected).toEqual([["a"], ["a"]]);
});

test("forward selection finds the columns that matter, for each fold apart", async () => {
  const run = await farm.run({
    data: dataFor("amount"),
    folds: { count: 3 },
    members: [{ learner: "knn", select: {} }],
  });
  const { selected } = run.summary.members[0];
  expect(selected?.map((columns) => columns.slice(0, 2))).toEqual(Array(3).fill(["a", "b"]));
  expect(selected?.flat()).not.toContain("noise");
  await expectPredictToRepeat(run);
});

test("a loaded model answers rows in memory as the submission does", async () => {
  const run = await farm.run({ data: dataFor("size"), members, ensemble: { review: { below: 0.7 } } });
  const model = await loadModel(run.out);
  const answers = await model.predict(testRows);
  expect(answers.map(({ label }) => label)).toEqual(
    parseCsv(run.text("submission.csv")).map(({ size }) => size),
  );
  const doubtful = testRows.filter((_, row) => answers[row].probabilities![answers[row].label!] < 0.7);
  expect(doubtful.length).toBeGreaterThan(10);
  expect(parseCsv(run.text("review.csv")).map(({ id }) => id)).toEqual(doubtful.map(({ id }) => id));
  await expect(model.predict([{ a: 1, noise: 0, colour: "red" }])).rejects.toMatchObject({ names: ["b"] });
  await model.close();
});

test("a sealed row's label reaches no model, and the hold-out is scored through the test path", async () => {
  const experiment = (train: string) => ({
    data: { train, test: testFile, id: "id", target: "amount" },
    folds: { holdout: 0.3, stratify: false },
    members,
    exportMembers: true,
  });
  const first = await farm.run(experiment(dataFor("amount").train));
  const open = new Set(parseCsv(first.text("folds.csv")).map(({ id }) => id));
  const spoiled = rows.map((row) =>
    open.has(String(row.id)) ? row : { ...row, amount: -Number(row.amount) },
  );
  const second = await farm.run(
    experiment(writeCsv(scratch, "spoiled.csv", pick(spoiled, "id", ...FEATURES, "amount"))),
  );
  expect(first.summary.holdout).toEqual({
    rows: 150,
    score: expect.closeTo(0.8, 0),
    standardError: expect.closeTo(0.05, 1),
  });
  expect(second.summary.holdout!.score).toBeGreaterThan(2.5);
  expect(second.text("submission.csv")).toBe(first.text("submission.csv"));
});

test("exported folds, read back from a file in another order, train nothing", async () => {
  const first = await farm.run({ data: dataFor("flag"), folds: { seed: 7 }, members, exportMembers: true });
  const file = writeCsv(scratch, "folds.csv", parseCsv(first.text("folds.csv")).reverse());
  const cells = farm.cellCount;
  const second = await farm.run({ data: dataFor("flag"), folds: { file }, members });
  expect([farm.cellCount, second.summary.score]).toEqual([cells, first.summary.score]);
});

test("reference rows help, are never scored, and lose any copy of a training row", async () => {
  const few = writeCsv(scratch, "few.csv", pick(rows.slice(0, 60), "id", ...FEATURES, "amount"));
  const file = writeCsv(scratch, "reference.csv", pick(rows, ...FEATURES, "amount"));
  const [alone, helped] = await Promise.all(
    [0, 1].map((weight) =>
      farm.run({
        data: { train: few, id: "id", target: "amount", reference: { file, weight } },
        members: [QUICK_GBDT],
      }),
    ),
  );
  expect(helped.notes).toMatch(/gives 440 reference rows. Another 60 are in the training table/);
  expect(helped.summary.score.rows).toBe(60);
  expect(helped.summary.score.crossFitted).toBeLessThan(0.9 * alone.summary.score.crossFitted);
});

describe("a sample submission", () => {
  const sampleOf = (columns: object, ids = testRows) =>
    writeCsv(
      scratch,
      "sample.csv",
      ids.map(({ id }) => ({ ID: id, ...columns })),
    );
  const runWith = (sampleSubmission: string, metric = "log_loss") =>
    farm.run({ data: dataFor("size", { sampleSubmission }), metric, members });

  test("gives its names and their order", async () => {
    const plain = parseCsv(
      (await farm.run({ data: dataFor("size"), metric: "log_loss", members })).text("submission.csv"),
    );
    const run = await runWith(sampleOf({ Status_small: 0, Status_large: 0, Status_medium: 0 }));
    expect(parseCsv(run.text("submission.csv"))).toEqual(
      plain.map(({ id, small, large, medium }) => ({
        ID: id,
        Status_small: small,
        Status_large: large,
        Status_medium: medium,
      })),
    );
    expect(run.text("submission.csv")).toMatch(/^ID,Status_small,Status_large,Status_medium\n/);
    await expectPredictToRepeat(run);
  });

  test.each(["id", "noise"])("has its %s found in the test file, where no id is stated", async (name) => {
    const train = writeCsv(scratch, "unnamed.csv", pick(rows, "a", "b", "noise", "id", "amount"));
    const sample = testRows.map((row) => ({ [name.toUpperCase()]: row[name], amount: 0 }));
    const sampleSubmission = writeCsv(scratch, "reversed.csv", name === "id" ? sample.toReversed() : sample);
    const run = await farm.run({
      data: { ...dataFor("amount", { sampleSubmission }), train, id: undefined },
      members,
    });
    expect(parseCsv(run.text("submission.csv")).map((row) => row[name.toUpperCase()])).toEqual(
      testRows.map((row) => String(row[name])),
    );
    await expectPredictToRepeat(run);
  });

  test("is refused if its columns or its rows are not the run's", async () => {
    await expect(runWith(sampleOf({ x: 0, y: 0 }))).rejects.toThrow(
      /Cannot tell what the columns "ID", "x", "y"/,
    );
    await expect(runWith(sampleOf({ size: "small" }, rows), "accuracy")).rejects.toThrow(
      /has other rows than the test file/,
    );
  });
});

test("a deployable blend keeps within its cap, or says what would fit", async () => {
  const experiment = { data: dataFor("amount"), members: [{ learner: "forest" }, { learner: "linear" }] };
  const small = await farm.run({ ...experiment, deployable: { megabytes: 0.05, milliseconds: 1000 } });
  expect(small.summary.members.map(({ name }) => name)).toEqual(["linear"]);
  await expect(farm.run({ ...experiment, deployable: { megabytes: 1e-6 } })).rejects.toThrow(
    /No member fits the caps.*needs/,
  );
});

test("a refit counts once towards a deployable blend's size, however often it is listed", async () => {
  const megabytesWith = async (refit) => {
    const experiment = { data: dataFor("amount"), members: [{ learner: "linear", refit }] };
    const refusal = await farm.run({ ...experiment, deployable: { megabytes: 1e-6 } }).catch(String);
    return Number(/needs (\S+) MB/.exec(refusal as string)![1]);
  };
  // There are five fold models and the refit. The message rounds each size to two digits.
  expect(Math.abs((await megabytesWith("also")) / (await megabytesWith(false)) - 6 / 5)).toBeLessThan(0.13);
});

test("members with the same large transforms save them once, and still predict", async () => {
  const table = toyRows(4000).map(({ a, amount }, at) => ({
    id: at,
    a,
    code: `c${(at * 7) % 1999}`,
    amount,
  }));
  const test = table.slice(0, 50).map(({ id, a, code }) => ({ id: `t${id}`, a, code }));
  const features = [{ frequencyEncode: ["code"] }, { targetEncode: ["code"] }];
  const run = await farm.run({
    data: {
      train: writeCsv(scratch, "coded.csv", table),
      test: writeCsv(scratch, "coded-test.csv", test),
      id: "id",
      target: "amount",
      types: { code: "category" },
    },
    folds: { count: 2, shuffle: true },
    members: [
      { ...QUICK_GBDT, features },
      { learner: "linear", features },
    ],
    ensemble: { combiners: ["mean"], prune: 1 },
  });
  const [first, second] = readJson(run.out, "artifact/manifest.json").members;
  expect(first.sharedTransforms).toHaveLength(2);
  expect(second.sharedTransforms).toEqual(first.sharedTransforms);
  const sizeOf = (hash) => statSync(join(run.out, `artifact/models/${hash}.cbor`)).size;
  expect(sizeOf(second.models[0])).toBeLessThan(sizeOf(first.sharedTransforms[0]) / 5);
  await expectPredictToRepeat(run, "coded-test.csv");
});
