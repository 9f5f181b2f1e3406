import { join } from "node:path";
import { createRng } from "@foldfarm/core";
import { readColumns } from "@foldfarm/data";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Trainer } from "../../packages/plan/src/training/trainer.ts";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { FEATURES, pick, QUICK_GBDT, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);
const rows = toyRows(300);
const testFile = writeCsv(scratch, "test.csv", pick(toyRows(200, 1, 1000), "id", ...FEATURES));
const dataFor = (target: string) => ({
  train: writeCsv(scratch, `${target}.csv`, pick(rows, "id", ...FEATURES, target)),
  test: testFile,
  id: "id",
  target,
});
const student = { name: "student", learner: "linear", pseudoLabel: { from: ["gbdt"] } };

function correlation(...pair: number[][]): number {
  const [a, b] = pair.map((values) => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  });
  return a.reduce((sum, value, at) => sum + value * b[at], 0) / Math.hypot(...a) / Math.hypot(...b);
}

afterEach(() => void vi.restoreAllMocks());

test.each([
  ["amount", "r2"],
  ["flag", "roc_auc"],
])("pseudo-labels of %s change a member, and every member has a hold-out score", async (target, metric) => {
  const folds = { count: 3, holdout: 0.3 };
  const { summary } = await farm.run({
    data: dataFor(target),
    metric,
    folds,
    members: [QUICK_GBDT, { learner: "linear" }, student],
  });
  const [, plain, taught] = summary.members;
  expect(taught.score).not.toBe(plain.score);
  for (const { score, holdout } of summary.members) expect(Math.min(score, holdout!)).toBeGreaterThan(0.6);

  const alone = await farm.run({
    data: dataFor(target),
    metric,
    folds,
    members: [{ learner: "linear" }],
    ensemble: { combiners: ["best"] },
  });
  expect(plain.holdout).toBe(alone.summary.holdout!.score);
});

test("a step that does not help is scored, and left out even of a plain mean", async () => {
  const poor = { ...student, features: [{ select: { columns: ["noise"] } }] };
  const experiment = { data: dataFor("amount"), ensemble: { combiners: ["mean"] } };
  const alone = await farm.run({ ...experiment, members: [QUICK_GBDT] });
  const both = await farm.run({ ...experiment, members: [QUICK_GBDT, poor] });
  expect(both.notes).toMatch(/Pseudo-labelling takes the cross-fitted score .* left out/);
  expect(both.summary.members.map(({ weight }) => weight)).toEqual([1, 0]);
  expect(both.text("submission.csv")).toBe(alone.text("submission.csv"));
});

test("without a confident row a member trains as usual, and the run says so", async () => {
  const timid = { ...student, pseudoLabel: { from: ["linear"], confidence: 1 } };
  const { summary, notes } = await farm.run({
    data: dataFor("size"),
    metric: "log_loss",
    members: [{ learner: "linear" }, timid],
  });
  expect(summary.members[1].score).toBe(summary.members[0].score);
  expect(notes).toMatch(/no test row reaches the confidence of 1/);
});

test("pseudo-labels need a test file, and teachers that stand alone", async () => {
  const data = dataFor("amount");
  await expect(farm.run({ data: { ...data, test: [] }, members: [QUICK_GBDT, student] })).rejects.toThrow(
    /Give a test file/,
  );
  const members = [{ learner: "linear" }, { ...QUICK_GBDT, stack: ["linear"] }, student];
  await expect(farm.run({ data, members })).rejects.toThrow(/each fold's own models/);
});

describe.each([
  ["flag", "roc_auc"],
  ["amount", "rmse"],
])("with %s shuffled", (target, metric) => {
  const SHUFFLES = 12;
  const few = rows.slice(0, 120);
  // The worst case for a leak: the teacher remembers its rows, and the test rows are the training rows.
  const twins = writeCsv(scratch, "twins.csv", pick(few, "id", "a", "b", "noise"));
  const memory = { learner: "knn", params: { neighbours: 1 } };
  const members = [
    { name: "teacher", ...memory },
    { name: "stacked", learner: "linear", stack: ["teacher"] },
    { name: "taught", ...memory, pseudoLabel: { from: ["teacher"], confidence: 0 } },
  ];

  /** For each stage, by how many standard errors its OOF predictions' mean correlation with the truth exceeds 0. */
  async function leads(): Promise<Record<string, number>> {
    const found: Record<string, number[]> = { stacked: [], taught: [] };
    for (let seed = 0; seed < SHUFFLES; seed++) {
      const truth = createRng(seed).shuffle(few.map((row) => row[target]));
      const train = writeCsv(
        scratch,
        "shuffled.csv",
        pick(few, "id", "a", "b", "noise").map((row, at) => ({ ...row, [target]: truth[at] })),
      );
      const data = { train, test: twins, id: "id", target };
      const { out } = await farm.run({ data, metric, folds: { count: 3 }, members, exportMembers: true });
      const actual = truth.map((value) => (typeof value === "number" ? value : Number(value === "yes")));
      for (const name of Object.keys(found)) {
        const columns = await readColumns({
          path: join(out, `members/oof_${name}.parquet`),
          name: "oof.parquet",
        });
        const predicted = columns.findLast((column) =>
          /^(prediction|probability)_/.test(column.name),
        )!.values;
        found[name].push(correlation([...(predicted as Float64Array)], actual));
      }
    }
    return Object.fromEntries(
      Object.entries(found).map(([name, gains]) => {
        const mean = gains.reduce((sum, gain) => sum + gain) / SHUFFLES;
        const variance = gains.reduce((sum, gain) => sum + (gain - mean) ** 2, 0) / (SHUFFLES - 1);
        return [name, mean / Math.sqrt(variance / SHUFFLES)];
      }),
    );
  }

  test("stacking and pseudo-labelling stay at chance", async () => {
    const found = await leads();
    for (const lead of Object.values(found)) expect(Math.abs(lead)).toBeLessThan(3);
  }, 120_000);

  test("labels from every fold's models would not", async () => {
    const honest = Trainer.prototype.finish;
    vi.spyOn(Trainer.prototype, "finish").mockImplementation(async function (this: Trainer) {
      const member = await honest.call(this);
      return { ...member, predict: (unseen) => member.predict(unseen) };
    });
    expect((await leads()).taught).toBeGreaterThan(3);
  }, 120_000);
});
