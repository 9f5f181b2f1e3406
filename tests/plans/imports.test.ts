import { mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createRng, type ImportMember } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { settleExperiment } from "../../packages/foldfarm/src/experiment/experiment-file.ts";
import { loadModel, predict } from "../../packages/foldfarm/src/index.ts";
import { readJson, scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { FEATURES, parseCsv, pick, QUICK_GBDT, type Row, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);
const rows = toyRows(900);
const testRows = toyRows(100, 1, 1000);
const testFile = writeCsv(scratch, "test.csv", pick(testRows, "id", ...FEATURES));
const dataFor = (target: string, test?: string) => ({
  train: writeCsv(scratch, `${target}.csv`, pick(rows, "id", ...FEATURES, target)),
  id: "id",
  target,
  test,
});

const sigmoid = (logit: number) => 1 / (1 + Math.exp(-logit));
const logitOf = ({ signal }: Row) => 2.4 * (Number(signal) - 0.5);
function sizesOf({ signal }: Row) {
  const [small, large] = [sigmoid(2.4 * (-1 - Number(signal))), sigmoid(2.4 * (Number(signal) - 1))];
  return { large, medium: 1 - small - large, small };
}

let files = 0;
const fileOf = (table: Row[]) => writeCsv(scratch, `file${files++}.csv`, table);
const blend = (target: string, metric: string, table: Row[], more = {}) =>
  farm.run({ data: dataFor(target), metric, members: [{ import: fileOf(table), ...more }] });
const scoreOf = async (run: ReturnType<typeof blend>) => (await run).summary.score.inSample;

describe("the same predictions score the same however they are saved", () => {
  test.each<[string, (row: Row, index: number) => Row, boolean?]>([
    ["with ids, in another order", (row) => ({ id: row.id, ...sizesOf(row) }), true],
    [
      "with prefixed names in another order",
      (row) => ({ p_small: sizesOf(row).small, p_large: sizesOf(row).large, p_medium: sizesOf(row).medium }),
    ],
    [
      "with numbered columns",
      (row) => ({ 0: sizesOf(row).large, 1: sizesOf(row).medium, 2: sizesOf(row).small }),
    ],
    [
      "with a pandas index, the truth and folds",
      (row, index) => ({ "": index, size: row.size, fold: index % 5, ...sizesOf(row) }),
    ],
  ])("%s", async (_, save, isReversed) => {
    const expected = await scoreOf(blend("size", "log_loss", rows.map(sizesOf)));
    const table = rows.map(save);
    expect(expected).toBeLessThan(0.55);
    expect(await scoreOf(blend("size", "log_loss", isReversed ? table.reverse() : table))).toBe(expected);
  });

  test("as one probability, two, logits or ranks", async () => {
    const sorted = rows.map(logitOf).sort((a, b) => a - b);
    const forms = [
      (row: Row) => ({ flag: sigmoid(logitOf(row)) }),
      (row: Row) => ({ yes: sigmoid(logitOf(row)), no: sigmoid(-logitOf(row)) }),
      (row: Row) => ({ margin: logitOf(row) }),
      (row: Row) => ({ rank: sorted.indexOf(logitOf(row)) + 1 }),
    ];
    const scores = await Promise.all(forms.map((save) => scoreOf(blend("flag", "roc_auc", rows.map(save)))));
    expect(scores).toEqual(Array(4).fill(expect.closeTo(scores[0], 9)));
    expect(scores[0]).toBeGreaterThan(0.9);
    const asLogits = await scoreOf(blend("flag", "log_loss", rows.map(forms[2]), { holds: "logits" }));
    expect(asLogits).toBeCloseTo(await scoreOf(blend("flag", "log_loss", rows.map(forms[0]))), 6);
  });
});

describe("a regression on ordered classes", () => {
  const gradeOf = (value: unknown) => Math.min(Math.max(Math.round(Number(value)), -2), 2) + 5;
  const train = fileOf(
    rows.map((row) => ({ ...pick([row], "id", ...FEATURES)[0], grade: gradeOf(row.amount) })),
  );
  const run = (predict: (row: Row) => number) => {
    const [oof, test] = [rows, testRows].map((table) =>
      fileOf(table.map((row) => ({ id: row.id, grade: predict(row) }))),
    );
    const data = { train, test: testFile, id: "id", target: "grade" };
    return farm.run({ data, metric: "qwk", members: [{ import: oof, test }] });
  };

  test("gives grades that rise with its values", async () => {
    const { summary, text } = await run((row) => 5 + 0.7 * Number(row.signal));
    expect(summary.score.crossFitted).toBeGreaterThan(0.8);
    const answers = parseCsv(text("submission.csv"))
      .map(({ grade }, row) => ({ grade: Number(grade), signal: Number(testRows[row].signal) }))
      .sort((a, b) => a.signal - b.signal)
      .map(({ grade }) => grade);
    expect(answers).toEqual(answers.toSorted());
    expect([...new Set(answers)]).toEqual([3, 4, 5, 6, 7]);
  });

  test("is refused if it counts from elsewhere, or is in-sample", async () => {
    await expect(run((row) => 2 + 0.7 * Number(row.signal))).rejects.toThrow(/another scale.*3, 4, 5, 6, 7/);
    await expect(run((row) => gradeOf(row.amount) + Number(row.noise) / 10)).rejects.toThrow(/too good/);
  });
});

describe("an import is refused, naming the cause", () => {
  const memorised = (row: Row) => ({
    p: row.flag === "yes" ? 0.93 + logitOf(row) / 1000 : 0.07 + logitOf(row) / 1000,
  });
  const shuffled = createRng(1).shuffle(rows.slice());
  test.each<[string, string, Row[], RegExp]>([
    ["too few rows", "size", rows.slice(1).map(sizesOf), /has 899 rows, and the training table has 900/],
    [
      "other ids",
      "size",
      testRows.map((row) => ({ id: row.id, ...sizesOf(row) })),
      /lacks 900 of the 900 ids/,
    ],
    ["a class short", "size", pick(rows.map(sizesOf), "large", "small"), /wrong shape.*2 columns/],
    [
      "a gap",
      "flag",
      rows.map((row, at) => ({ id: row.id, p: at === 6 ? "" : sigmoid(logitOf(row)) })),
      /Row 7 .* no prediction/,
    ],
    [
      "a slip in one of two models",
      "flag",
      rows.map((row, at) => ({
        p: sigmoid(logitOf(row)),
        q: at === 6 ? "about 0.5" : sigmoid(logitOf(row) / 2),
      })),
      /Row 7 .* "about 0.5" in "q"/,
    ],
    ["logits for log loss", "flag", rows.map((row) => ({ p: logitOf(row) })), /not a probability.*"holds"/],
    [
      "three models as three classes",
      "size",
      rows.map((row) => ({ x: sizesOf(row).large, y: sizesOf(row).large, z: 0.9 })),
      /sum to/,
    ],
    [
      "swapped classes",
      "size",
      rows.map(sizesOf).map(({ large, medium, small }) => ({ x: small, y: medium, z: large })),
      /evidently in another order/,
    ],
    [
      "the other class's probability",
      "flag",
      rows.map((row) => ({ p: sigmoid(-logitOf(row)) })),
      /evidently in another order/,
    ],
    ["shuffled rows", "size", shuffled.map(sizesOf), /scores like chance/],
    [
      "shuffled rows with their labels",
      "size",
      shuffled.map((row) => ({ size: row.size, ...sizesOf(row) })),
      /target in only \d+% of rows/,
    ],
    ["in-sample predictions", "flag", rows.map(memorised), /too good to be out of fold/],
  ])("%s", async (_, target, table, message) => {
    await expect(blend(target, "log_loss", table)).rejects.toThrow(message);
  });

  test.each<[string, string, (row: Row) => Row, (row: Row) => Row, RegExp]>([
    [
      "a test side in other units",
      "amount",
      ({ signal }) => ({ p: signal }),
      ({ signal }) => ({ p: Number(signal) / 100 }),
      /but its test predictions are .* same units/,
    ],
    [
      "unnamed test columns, beside named ones in another order",
      "size",
      (row) => ({ small: 0, ...sizesOf(row) }),
      (row) => ({ x: sizesOf(row).small, y: sizesOf(row).large, z: sizesOf(row).medium }),
      /may be in the order of the classes, or/,
    ],
  ])("%s", async (_, target, saveOof, saveTest, message) => {
    const members = [{ import: fileOf(rows.map(saveOof)), test: fileOf(testRows.map(saveTest)) }];
    await expect(farm.run({ data: dataFor(target, testFile), members })).rejects.toThrow(message);
  });

  test("unless the user vouches for it", async () => {
    expect(await scoreOf(blend("flag", "roc_auc", rows.map(memorised), { vouch: true }))).toBe(1);
  });

  test("but not for being strong on an easy table", async () => {
    const easy = rows.map((row) => ({
      ...row,
      easy: Number(row.signal) + 0.1 * Number(row.noise) > 0.5 ? 1 : 0,
    }));
    const train = fileOf(pick(easy, "id", "a", "b", "colour", "easy"));
    const oof = fileOf(easy.map((row) => ({ p: sigmoid(7 * logitOf(row)) })));
    const run = await farm.run({
      data: { train, target: "easy" },
      metric: "roc_auc",
      members: [{ import: oof }],
    });
    expect(run.summary.score.crossFitted).toBeGreaterThan(0.995);
  });

  test("before anything trains, when a submission lacks its test side", async () => {
    const cells = farm.cellCount;
    const members = [{ learner: "linear" }, { name: "mine", import: fileOf(rows.map(sizesOf)) }];
    await expect(farm.run({ data: dataFor("size", testFile), members })).rejects.toThrow(
      /there are none from "mine"/,
    );
    expect(farm.cellCount).toBe(cells);
  });
});

test("a training file needs only ids and the target", async () => {
  const train = fileOf(pick(rows, "id", "size"));
  const run = await farm.run({
    data: { train, target: "size" },
    members: [{ import: fileOf(rows.map(sizesOf)) }],
  });
  expect(run.summary.score.crossFitted).toBeGreaterThan(0.7);
});

test("a folder's test predictions are matched by id, and its members cannot predict new rows", async () => {
  mkdirSync(join(scratch, "theirs"));
  writeCsv(scratch, "theirs/oof_true.csv", rows.map(sizesOf));
  writeCsv(
    scratch,
    "theirs/test_true.csv",
    testRows.map((row) => ({ id: row.id, ...sizesOf(row) })).reverse(),
  );
  const experiment = {
    data: dataFor("size", testFile),
    metric: "log_loss",
    ensemble: { decision: "argmax" },
  };
  const alone = await farm.run({ ...experiment, members: [{ import: "theirs" }] });
  expect(parseCsv(alone.text("submission.csv")).map(({ small }) => Number(small))).toEqual(
    testRows.map((row) => expect.closeTo(sizesOf(row).small, 9)),
  );
  expect(alone.notes).toMatch(/folds of "oof_true.csv" are unknown/);

  const mixed = await farm.run({ ...experiment, members: [{ import: "theirs" }, QUICK_GBDT] });
  await expect(loadModel(mixed.out)).rejects.toThrow(
    /cannot predict new rows: "true". The best blend without them scores/,
  );
  const out = join(mixed.out, "own.csv");
  await predict(mixed.out, join(scratch, testFile), { out, withoutImports: true });
  expect(readFileSync(out, "utf8")).toBe(
    (await farm.run({ ...experiment, members: [QUICK_GBDT] })).text("submission.csv"),
  );
});

test("a folder's files pair up wherever their names have oof and test", async () => {
  mkdirSync(join(scratch, "pairs"));
  const names = ["oof_a", "oof_a.1", "oof_preds_b", "xgb_oof_preds"];
  for (const name of names.flatMap((oof) => [oof, oof.replace("oof", "test")]))
    writeCsv(scratch, `pairs/${name}.csv`, [{ p: 1 }]);
  const { members } = await settleExperiment(
    { data: dataFor("flag"), members: [{ import: "pairs" }] },
    scratch,
  );
  const pairs = (members as ImportMember[]).map((member) =>
    [member.import, member.test[0]].map((path) => basename(path, ".csv")),
  );
  expect(pairs.sort()).toEqual(names.map((oof) => [oof, oof.replace("oof", "test")]));
});

describe("our own runs", () => {
  const members = [QUICK_GBDT, { learner: "linear" }, { learner: "knn" }];

  test.each([
    ["flag", "roc_auc"],
    ["size", "balanced_accuracy"],
    ["size", "log_loss"],
    ["amount", "rmse"],
  ])("an imported artifact reproduces its score: %s by %s", async (target, metric) => {
    const experiment = { data: dataFor(target, testFile), metric };
    const first = await farm.run({ ...experiment, members });
    const second = await farm.run({ ...experiment, members: [{ name: "first", import: first.out }] });
    const third = await farm.run({ ...experiment, members: [{ import: join(second.out, "artifact") }] });
    const { crossFitted, standardError } = first.summary.score;
    // A decision rule is fitted anew on the imported predictions.
    expect(Math.abs(second.summary.score.crossFitted - crossFitted)).toBeLessThan(
      metric === "roc_auc" || metric === "rmse" ? 1e-12 : standardError! / 2,
    );
    expect(second.notes).not.toMatch(/The folds of/);
    const [{ lineage }] = readJson(third.out, "artifact/manifest.json").members;
    expect(lineage.members).toMatchObject([{ name: "first", lineage: { score: crossFitted } }]);
  });

  test("exported members, and the members of earlier runs, blend as they did together", async () => {
    const experiment = { data: dataFor("size", testFile), metric: "log_loss" };
    const together = await farm.run({
      ...experiment,
      members: [members[0], members[2], members[1]],
      exportMembers: true,
    });
    const apart = await Promise.all(
      [members.slice(0, 1), [members[2], members[1]]].map((some) =>
        farm.run({ ...experiment, members: some }),
      ),
    );
    const cells = farm.cellCount;
    for (const again of [[{ import: join(together.out, "members") }], apart.map(({ id }) => ({ run: id }))]) {
      const run = await farm.run({ ...experiment, members: again });
      expect(run.text("submission.csv")).toBe(together.text("submission.csv"));
      expect(run.notes).not.toMatch(/The folds of/);
    }
    expect(farm.cellCount).toBe(cells);
  });

  test("other folds are pointed out, and other rows refused", async () => {
    const first = await farm.run({ data: dataFor("flag"), folds: { seed: 1 }, members: members.slice(1, 2) });
    for (const member of [{ import: first.out }, { run: first.id }]) {
      expect((await farm.run({ data: dataFor("flag"), members: [member] })).notes).toMatch(
        /differ from this run's/,
      );
      await expect(farm.run({ data: dataFor("size"), members: [member] })).rejects.toThrow(
        /same target|another target/,
      );
    }
  });
});
