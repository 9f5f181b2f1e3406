import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRng, mean, type Predictions, type Target } from "@foldfarm/core";
import type { RunResult } from "@foldfarm/formats";
import type { JobOf } from "@foldfarm/jobs";
import { predictFile } from "@foldfarm/serving";
import { decidedLock } from "@foldfarm/store";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { parseCsv, pick, QUICK_GBDT, type Row, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);
const rows = toyRows(600);
const fresh = toyRows(300, 1, 1000);
const testFile = writeCsv(scratch, "test.csv", pick(fresh, "id", "a", "b"));
let tables = 0;

function dataOf(target: (row: Row, at: number) => string | number) {
  const table = rows.map((row, at) => ({ id: row.id, a: row.a, b: row.b, y: target(row, at) }));
  return { train: writeCsv(scratch, `train${tables++}.csv`, table), test: testFile, id: "id", target: "y" };
}

const run = (data: object, metric?: string, members: object[] = [{ learner: "linear" }]) =>
  farm.run({ data, metric, folds: { count: 3 }, members });
const answersOf = (submission: string): string[] => parseCsv(submission).map(({ y }) => y);
const isRare = ({ amount }: Row): boolean => Number(amount) > 2.2;
const rare = (yes: string, no: string) => dataOf((row) => (isRare(row) ? yes : no));

describe("the positive class", () => {
  const fraud = rare("fraud", "legit");

  test.each(["average_precision", "f1", "f2", "precision", "recall"])(
    "is asked for under %s",
    async (metric) => {
      await expect(run(fraud, metric)).rejects.toThrow(
        /"fraud" \(9\.5% of rows\) and "legit" \(90\.5% of rows\).*--positive "fraud"/,
      );
    },
  );

  test("is the stated or the evident one, and is named", async () => {
    const expected = (await run(rare("1", "0"), "average_precision")).summary.score.crossFitted;
    expect(expected).toBeLessThan(0.9);
    for (const data of [{ ...fraud, positive: "fraud" }, rare("fraud", "not fraud")]) {
      const { summary, notes } = await run(data, "average_precision");
      expect(summary).toMatchObject({ positive: "fraud", score: { crossFitted: expected } });
      expect(notes).toContain('The positive class is "fraud"');
    }
  });

  test("stays the label that sorts last under roc_auc, and predict names it", async () => {
    const { summary, text, out } = await run(rare("fraud", "not fraud"), "roc_auc");
    expect(summary.positive).toBe("not fraud");
    expect(mean(answersOf(text("submission.csv")).map(Number))).toBeGreaterThan(0.8);
    const named: string[] = [];
    await predictFile(out, join(scratch, testFile), {
      out: join(out, "again.csv"),
      onPositive: (label) => named.push(label),
    });
    expect(named).toEqual(["not fraud"]);
  });

  test("can change when an earlier run is blended, with nothing trained", async () => {
    const earlier = await run(fraud, "roc_auc");
    const cells = farm.cellCount;
    const { summary, text, out } = await run({ ...fraud, positive: "fraud" }, "roc_auc", [
      { run: earlier.id },
    ]);
    expect(farm.cellCount).toBe(cells);
    expect(summary.score.crossFitted).toBeCloseTo(earlier.summary.score.crossFitted, 9);
    const before = answersOf(earlier.text("submission.csv"));
    answersOf(text("submission.csv")).forEach((value, row) =>
      expect(+value).toBeCloseTo(1 - +before[row], 6),
    );
    await predictFile(out, join(scratch, testFile), { out: join(out, "again.csv") });
    expect(readFileSync(join(out, "again.csv"), "utf8")).toBe(text("submission.csv"));
  });

  test("of a stored run that never stated it is kept", async () => {
    const { lock, summary } = await run({ ...fraud, positive: "legit" }, "average_precision");
    const stored = { lock: { ...lock, data: { ...lock.data, positive: undefined } }, summary };
    const cells = farm.cellCount;
    expect((await farm.run(decidedLock(stored as RunResult))).summary.score).toEqual(summary.score);
    expect(farm.cellCount).toBe(cells);
  });
});

test("labels that differ only in punctuation are refused, unless they are listed or a stored run had them", async () => {
  const data = dataOf((row, at) => (isRare(row) ? ">50K" : "<=50K") + (at % 3 ? "" : "."));
  await expect(run(data)).rejects.toThrow(/"<=50K".*"<=50K\.", which differ only in punctuation/);
  const { lock, summary } = await run({ ...data, classes: ["<=50K", "<=50K.", ">50K", ">50K."] });
  const stored = { lock: { ...lock, data: { ...lock.data, classes: undefined } }, summary };
  expect(decidedLock(stored as RunResult)).toEqual(lock);
});

test("a target of counts gets a hint at regression, and ratings and digits do not", async () => {
  const counts = dataOf(({ amount }) => Math.floor(Math.exp(Math.min(Number(amount), 5) / 2)));
  expect((await run(counts)).notes).toMatch(/"y" looks like a count.*--metric rmse/);
  const quality = dataOf(({ amount }) => Math.min(Math.max(Math.round(5.5 + Number(amount) / 2), 3), 8));
  for (const data of [quality, dataOf((_, at) => at % 10)]) {
    const { summary, notes } = await run(data);
    expect(summary.task.kind).toBe("multiclass");
    expect(notes).not.toContain("count");
  }
});

describe("precision and recall", () => {
  test("each lean their own way, and submit labels", async () => {
    const data = rare("yes", "no");
    const shares: number[] = [];
    for (const metric of ["precision", "f1", "recall"]) {
      const { summary, text, findings } = await run(data, metric);
      // Calling every row positive would give 0.17.
      expect(summary.metrics.f1).toBeGreaterThan(0.35);
      shares.push(mean(answersOf(text("submission.csv")).map((label) => Number(label === "yes"))));
      const told = findings.filter(({ code }) => code === "one-sided-metric");
      expect(told.map(({ severity }) => severity)).toEqual(metric === "f1" ? [] : ["note"]);
    }
    expect(shares[0]).toBeLessThan(shares[2]);
  });

  test("a recall won by calling every row positive is a serious finding", async () => {
    const { summary, findings } = await run(
      dataOf((_, at) => at % 2),
      "recall",
    );
    expect(summary.score.crossFitted).toBeGreaterThan(0.95);
    expect(findings).toContainEqual(
      expect.objectContaining({ code: "one-sided-metric", severity: "serious" }),
    );
  });
});

describe("percentage errors", () => {
  const rng = createRng(2);
  const prices = rows.map(({ a }) => Math.exp(1.5 * Number(a) + 0.6 * rng.normal()));
  const members = [QUICK_GBDT, { learner: "linear" }];

  // With log-normal noise of 0.6, the true model scores a mape of 0.451 and a smape of 0.454.
  test.each(["mape", "smape"])("%s comes near the best that is possible, in any units", async (metric) => {
    for (const unit of [1e-4, 1e4]) {
      const { summary, out, text } = await run(
        dataOf((_, at) => prices[at] * unit),
        metric,
        members,
      );
      expect(summary.score.crossFitted).toBeLessThan(0.49);
      await predictFile(out, join(scratch, testFile), { out: join(out, "again.csv") });
      expect(readFileSync(join(out, "again.csv"), "utf8")).toBe(text("submission.csv"));
    }
  });

  test.each(["mae", "mape", "smape"])("%s makes a booster learn medians", async (metric) => {
    const { lock } = await run(
      dataOf((_, at) => prices[at]),
      metric,
      [QUICK_GBDT],
    );
    expect(lock.members).toMatchObject([{ params: { quantile: 0.5 } }]);
  });

  test("mape refuses zeros, and smape takes them and negative values", async () => {
    const data = dataOf(({ amount }) => Math.round(Number(amount)));
    await expect(run(data, "mape")).rejects.toThrow(/the target is 0 in \d+ of 600 values. Use "smape"/);
    expect((await run(data, "smape", members)).summary.score.crossFitted).toBeLessThan(1);
  });
});

describe("pseudo-labels", () => {
  const data = dataOf(({ amount }) => Math.exp(Number(amount)));
  const members = [
    QUICK_GBDT,
    { learner: "knn" },
    { name: "student", learner: "linear", pseudoLabel: { from: ["gbdt", "knn"] } },
  ];

  test("are averaged on the log scale under rmsle", async () => {
    await run(data, "rmsle", members);
    const job = farm.jobs.findLast(({ kind }) => kind === "label") as JobOf<"label">;
    const [first, second] = await Promise.all(
      job.inputs.tests[0].predictions.map(farm.blobs.read<Predictions>),
    );
    const { values } = await farm.blobs.read<Target>((await farm.need(job)).blobs.target);
    values.forEach((value, row) =>
      expect(value).toBeCloseTo(Math.sqrt((1 + first.values[row]) * (1 + second.values[row])) - 1, 9),
    );
  });

  test.each([
    ["the same test file", testFile],
    ["another", writeCsv(scratch, "other.csv", pick(toyRows(50, 2, 2000), "id", "a", "b"))],
    ["none", undefined],
  ])("give the same member when their run is reused with %s, and nothing trains", async (_, file) => {
    const earlier = await run(data, "rmsle", members);
    const cells = farm.cellCount;
    const { summary } = await run({ ...data, test: file }, "rmsle", [{ run: earlier.id }]);
    expect(farm.cellCount).toBe(cells);
    expect(summary.members.map(({ rawScore }) => rawScore)).toEqual(
      earlier.summary.members.map(({ rawScore }) => rawScore),
    );
  });
});
