import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createRng, mean } from "@foldfarm/core";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { compareOn } from "../support/compare.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { FEATURES, pick, type Row, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);
const rows = toyRows(1500);
let tables = 0;

/** A linear model of `target` on the toy features, with any other settings. */
function runOn(
  table: readonly Row[],
  { data, ...settings }: Record<string, unknown> = {},
  target = "amount",
) {
  const train = writeCsv(scratch, `table${tables++}.csv`, table);
  const members = [{ learner: "linear" }];
  return farm.run({
    data: { train, target, ...(data as object) },
    folds: { shuffle: true },
    members,
    ...settings,
  });
}
const table = pick(rows, "id", ...FEATURES, "amount");
const WITHOUT_COLOUR = { data: { drop: ["colour"] } };
const widthOf = ({ interval }: { interval: readonly number[] | null }) => interval![1] - interval![0];

test("a real difference is found although the scores' own intervals overlap", async () => {
  const [a, b] = [await runOn(table, WITHOUT_COLOUR), await runOn(table)];
  const [first, second] = [a, b].map(({ summary }) => summary.score);
  expect(first.crossFitted - second.crossFitted).toBeLessThan(
    1.96 * (first.standardError! + second.standardError!),
  );
  const comparison = await compareOn(farm, a, b);
  expect(comparison).toMatchObject({
    outcome: "b",
    foldsWon: { a: 0, b: 5, of: 5 },
    changes: [{ setting: "data.drop", values: ["[colour]", null] }],
    notes: [],
  });
  expect(comparison.difference).toBeCloseTo(second.crossFitted - first.crossFitted, 10);
  const swapped = await compareOn(farm, b, a);
  expect(swapped.outcome).toBe("a");
  expect(swapped.interval![0]).toBeCloseTo(-comparison.interval![1], 10);
  expect(await compareOn(farm, a, a)).toMatchObject({ outcome: "tie", interval: [0, 0], changes: [] });
});

test("two seeds of one experiment are seldom called different", async () => {
  const flags = pick(rows.slice(0, 400), ...FEATURES, "flag");
  const seeded = (seed: number) =>
    runOn(
      flags,
      {
        metric: "roc_auc",
        folds: { shuffle: true, count: 3, seed },
        members: [{ learner: "gbdt", params: { learningRate: 0.3, leaves: 4, patience: 5 }, seeds: [seed] }],
      },
      "flag",
    );
  const comparisons = [];
  for (let pair = 0; pair < 13; pair++)
    comparisons.push(await compareOn(farm, await seeded(2 * pair), await seeded(2 * pair + 1)));
  expect(comparisons.filter(({ outcome }) => outcome !== "tie").length).toBeLessThanOrEqual(1);
  expect(mean(comparisons.map(({ difference }) => Math.abs(difference!)))).toBeGreaterThan(0);
  expect(comparisons[0].notes).toContain("The runs differ only in their seeds.");
});

test.each([
  ["with ids", table],
  ["without ids", pick(rows, ...FEATURES, "amount")],
])("rows in another order are paired, %s", async (_, own) => {
  const comparison = await compareOn(farm, await runOn(own), await runOn(own.toReversed()));
  expect(comparison).toMatchObject({ outcome: "tie", rows: 1500, changes: [{ kind: "file" }] });
  expect(widthOf(comparison)).toBeLessThan(0.02);
});

test("the paired scores are the headline scores, with weights, a tuned rule, or forward folds", async () => {
  const rng = createRng(1);
  const weighed = pick(rows, ...FEATURES, "flag").map((row, at) => ({
    ...row,
    w: 1 + rng.below(9),
    day: at,
  }));
  for (const settings of [
    { metric: "f1", data: { weight: "w", drop: ["day"] } },
    { metric: "log_loss", folds: { time: "day" }, data: { drop: ["w"] } },
  ]) {
    const a = await runOn(weighed, settings, "flag");
    const b = await runOn(weighed, { ...settings, members: [{ learner: "knn" }] }, "flag");
    const { scores } = await compareOn(farm, a, b);
    [a, b].forEach(({ summary }, side) => expect(scores![side]).toBeCloseTo(summary.score.crossFitted, 10));
  }
});

test("copies of a row within a group do not narrow the interval", async () => {
  const few = pick(rows.slice(0, 150), ...FEATURES, "amount").map((row, at) => ({ ...row, shop: `s${at}` }));
  const widthWith = async (own: Row[]) => {
    const folds = { group: "shop" };
    return widthOf(
      await compareOn(farm, await runOn(own, { folds, ...WITHOUT_COLOUR }), await runOn(own, { folds })),
    );
  };
  // Taking the 1,350 rows as independent would give a third of the width.
  expect(await widthWith(few.flatMap((row) => Array<Row>(9).fill(row)))).toBeGreaterThan(
    0.7 * (await widthWith(few)),
  );
});

test("other tables, metrics and kinds of folds are said, and get no winner", async () => {
  const base = await runOn(table);
  const other = await runOn(pick(toyRows(1500, 1), "id", ...FEATURES, "amount"));
  expect(await compareOn(farm, base, other)).toMatchObject({
    outcome: "incomparable",
    difference: null,
    verdict: expect.stringMatching(/different tables/),
  });
  const byMae = await runOn(table, { metric: "mae" });
  expect((await compareOn(farm, base, byMae)).verdict).toMatch(
    /different metrics: rmse for "a", and mae for "b"/,
  );
  expect((await compareOn(farm, base, byMae, "mae")).scores![1]).toBeCloseTo(
    byMae.summary.score.crossFitted,
    10,
  );
  expect(await compareOn(farm, base, await runOn(table, { folds: { group: "noise" } }))).toMatchObject({
    outcome: "incomparable",
    verdict: expect.stringMatching(/shuffled.*grouped by "noise"/),
  });
});

test("the other positive class, and rows that only one run has, make no difference", async () => {
  const flags = pick(rows, "id", ...FEATURES, "flag");
  const a = await runOn(flags, { metric: "log_loss" }, "flag");
  const b = await runOn(flags.slice(100), { metric: "log_loss", data: { positive: "no" } }, "flag");
  const comparison = await compareOn(farm, a, b);
  expect(comparison).toMatchObject({ outcome: "tie", rows: 1400 });
  expect(comparison.scores![1]).toBeCloseTo(b.summary.score.crossFitted, 10);
  expect(comparison.notes.join()).toMatch(/compared on the 1,400 that they share/);
});

test("an edited file is listed, although another file has its name", async () => {
  for (const folder of ["v1", "orig"]) mkdirSync(join(scratch, folder));
  const reference = {
    file: writeCsv(scratch, "orig/train.csv", pick(toyRows(50, 2), ...FEATURES, "amount")),
  };
  const runWith = (own: Row[]) =>
    runOn(table, { data: { train: writeCsv(scratch, "v1/train.csv", own), reference } });
  const { changes } = await compareOn(
    farm,
    await runWith(table),
    await runWith(table.with(0, { ...table[0], a: 3 })),
  );
  expect(changes).toMatchObject([{ setting: "data.train", kind: "file" }]);
});

test("seed noise is measured from members that have several seeds", async () => {
  const forest = (seeds: number[]) =>
    runOn(table.slice(0, 300), { members: [{ learner: "forest", params: { trees: 5 }, seeds }] });
  const [a, b] = [await forest([0, 1, 2]), await forest([3, 4, 5])];
  const singles: number[] = [];
  for (const seed of [0, 1, 2]) singles.push((await forest([seed])).summary.score.crossFitted);
  const centre = mean(singles);
  expect(a.summary.seedNoise).toBeCloseTo(
    Math.sqrt(mean(singles.map((score) => (score - centre) ** 2)) / 2),
    8,
  );
  expect(await compareOn(farm, a, b)).toMatchObject({
    seedNoise: Math.hypot(a.summary.seedNoise!, b.summary.seedNoise!),
    seedNoiseFrom: "seeds",
  });
});

test("two targets of a table without ids are not compared on the rows where they happen to agree", async () => {
  const rng = createRng(3);
  const both = pick(rows, ...FEATURES, "flag").map((row) => ({ ...row, coin: rng.below(2) ? "yes" : "no" }));
  const a = await runOn(both, { data: { drop: ["coin"] } }, "flag");
  const b = await runOn(both, { data: { drop: ["flag"] } }, "coin");
  expect(await compareOn(farm, a, b)).toMatchObject({ outcome: "incomparable", difference: null });
});

test("rows whose labels were corrected are counted in a table without ids", async () => {
  const before = pick(rows, ...FEATURES, "amount");
  const after = before.map((row, at) => (at < 7 ? { ...row, amount: 0.123456 } : row)).toReversed();
  const comparison = await compareOn(farm, await runOn(before), await runOn(after));
  expect(comparison.rows).toBe(1493);
  expect(comparison.notes.join()).toMatch(/Left out: 7 rows/);
});
