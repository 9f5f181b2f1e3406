import { mean } from "@foldfarm/core";
import { loadModel } from "@foldfarm/serving";
import { describe, expect, test } from "vitest";
import { withEngine } from "../../packages/learners/src/engines/engines.suite.ts";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { reviewRows } from "../support/reviews.ts";
import { FEATURES, parseCsv, pick, QUICK_GBDT, type Row, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const [rows, later] = [reviewRows(300), reviewRows(100, 1, 1000)];
const folds = { count: 3 };
/** The stars have a standard deviation of 1.6, and a model that reads the verdict errs by about 0.3. */
const GOOD_RMSE = 0.6;

function dataFor(name: string, columns: string[], target = "stars", train = rows, test = later) {
  return {
    train: writeCsv(scratch, `${name}.csv`, pick(train, "id", ...columns, target)),
    test: writeCsv(scratch, `${name}-test.csv`, pick(test, "id", ...columns)),
    id: "id",
    target,
  };
}
const data = dataFor("reviews", ["age", "review"]);

type Result = Awaited<ReturnType<DirectFarm["run"]>>;
const submitted = ({ text }: Result): number[] =>
  parseCsv(text("submission.csv")).map(({ stars }) => Number(stars));
const rmseOf = (result: Result, truth: Row[] = later): number =>
  Math.sqrt(mean(submitted(result).map((value, row) => (value - Number(truth[row].stars)) ** 2)));
const scoresOf = ({ summary }: Result) =>
  Object.fromEntries(summary.members.map(({ name, score }) => [name, score]));

/** The saved model, given the test rows together and then one of them alone, repeats the submission. */
async function expectSavedModelToAgree(result: Result, test: Row[] = later): Promise<void> {
  const model = await loadModel(result.out);
  const together = (await model.predict(test)).map(({ values }) => values!.stars);
  submitted(result).forEach((value, row) => expect(together[row]).toBeCloseTo(value, 5));
  expect((await model.predict([test[7]]))[0].values!.stars).toBe(together[7]);
  await model.close();
}

describe("a table with text", () => {
  const farm = new DirectFarm(scratch);

  test("the default portfolio learns from it, with one encoder for each fold", async () => {
    const result = await farm.run({ data, folds });
    expect(result.notes).toContain('Read as text, by words and spelling: "review"');
    expect(result.summary.members.map(({ learner }) => learner)).toContain("sparse");
    for (const { score } of result.summary.members) expect(score).toBeLessThan(2 * GOOD_RMSE);
    expect(rmseOf(result)).toBeLessThan(GOOD_RMSE);
    expect(farm.jobs.filter(({ kind }) => kind === "encodeText")).toHaveLength(3);
    // Most rows share their age, and only their texts show that they are not copies.
    expect(result.findings.map(({ code }) => code)).not.toContain("duplicate-rows");
    await expectSavedModelToAgree(result);
  });

  test("stated members use it unless they leave it out", async () => {
    const members = [
      QUICK_GBDT,
      { learner: "textcnn" },
      { ...QUICK_GBDT, name: "selected", features: [{ select: ["review"] }] },
      { ...QUICK_GBDT, name: "chosen", select: { most: 1, folds: 2 } },
      { ...QUICK_GBDT, name: "without", text: false },
      { ...QUICK_GBDT, name: "ageOnly", features: [{ select: ["age"] }] },
      { learner: "sparse", name: "sparseAgeOnly", features: [{ select: ["age"] }] },
    ];
    const { without, ageOnly, sparseAgeOnly, ...others } = scoresOf(await farm.run({ data, folds, members }));
    expect(Math.max(...Object.values(others))).toBeLessThan(1);
    expect(Math.min(without, ageOnly, sparseAgeOnly)).toBeGreaterThan(1.5);
    const encoded = [{ ...QUICK_GBDT, features: [{ targetEncode: ["review"] }] }];
    await expect(farm.run({ data, members: encoded })).rejects.toThrow('"review" is text');
  });

  test("stacks, refits, pseudo-labels and a hold-out work, and are saved", async () => {
    const members = [
      { ...QUICK_GBDT, refit: true },
      { learner: "sparse", name: "student", pseudoLabel: { from: ["gbdt"] } },
      { learner: "linear", name: "pupil", pseudoLabel: { from: ["gbdt"] } },
      { learner: "linear", name: "stacked", stack: ["gbdt"] },
      { learner: "sparse", stack: ["gbdt"] },
    ];
    const result = await farm.run({
      data,
      folds: { count: 2, holdout: 0.2 },
      members,
      ensemble: { combiners: ["mean"] },
    });
    expect(result.summary.failedMembers).toEqual([]);
    for (const { holdout } of result.summary.members) expect(holdout).toBeLessThan(1);
    await expectSavedModelToAgree(result);
  });

  test("it may be the only column, and reference rows are told apart by it", async () => {
    const file = writeCsv(
      scratch,
      "more.csv",
      pick([...rows.slice(0, 10), ...reviewRows(40, 2)], "review", "mood"),
    );
    const alone = { ...dataFor("alone", ["review"], "mood"), reference: { file } };
    const result = await farm.run({ data: alone, folds, members: [QUICK_GBDT, { learner: "sparse" }] });
    expect(result.notes).toContain("gives 40 reference rows");
    for (const { score } of result.summary.members) expect(score).toBeGreaterThan(0.9);
  });

  test("a stated type overrules the inferred one", async () => {
    const members = [{ learner: "sparse" }];
    const asCategory = await farm.run({ data: { ...data, types: { review: "category" } }, folds, members });
    expect(rmseOf(asCategory)).toBeGreaterThan(1.5);
    // Without spaces, these look like ids.
    const joined = (all: Row[]) =>
      all.map((row) => ({ ...row, review: String(row.review).replace(/[^a-z]/g, "") }));
    const codes = dataFor("codes", ["age", "review"], "stars", joined(rows), joined(later));
    expect(rmseOf(await farm.run({ data: codes, folds, members }))).toBeGreaterThan(1.5);
    expect(
      rmseOf(await farm.run({ data: { ...codes, types: { review: "text" } }, folds, members })),
    ).toBeLessThan(1.3);
  });

  test("a title that training lacks borrows from its neighbours, and is not reported as lost", async () => {
    const titled = (all: Row[], misspell: (title: string) => string) =>
      all.map((row, at) => {
        const role = { sad: "Cleaner", calm: "Teacher", glad: "Surgeon" }[row.mood]!;
        const [team, floor] = [at % 7, at % 4].map(
          (place) => "north east south west city lake hill".split(" ")[place],
        );
        return { ...row, title: misspell(`${role} ${team} ${floor}`) };
      });
    const test = titled(later, (title) => `Sr. ${title.replace(" ", "s ")}`);
    const titles = dataFor("titles", ["age", "title"], "stars", titled(rows, String), test);
    const rest = { folds: { ...folds, shuffle: true }, members: [{ learner: "sparse" }, QUICK_GBDT] };
    const result = await farm.run({ data: titles, ...rest });
    const asCategory = await farm.run({ data: { ...titles, types: { title: "category" } }, ...rest });
    expect(rmseOf(result)).toBeLessThan(0.85 * rmseOf(asCategory));
    // The tables really do differ in their titles, but none of those is unseen or missing.
    const aboutTitles = result.findings.filter(({ columns }) => columns?.includes("title"));
    expect(aboutTitles.map(({ code }) => code)).toEqual(["tables-differ"]);
    await expectSavedModelToAgree(result, test);
  });

  test("an import that learnt from the text is not taken for too good", async () => {
    const predicted = (all: Row[]) =>
      all.map(({ id, mood }) => ({ id, stars: 1 + 2 * ["sad", "calm", "glad"].indexOf(String(mood)) }));
    const member = {
      import: writeCsv(scratch, "oof_bert.csv", predicted(rows)),
      test: writeCsv(scratch, "test_bert.csv", predicted(later)),
    };
    // Another column says a little, so that a booster without the text would set a bar, and a wrong one.
    const hinted = (all: Row[]) =>
      all.map((row, at) => ({ ...row, hint: Math.round(Number(row.stars)) + (at % 5) }));
    const withHint = dataFor("hinted", ["hint", "review"], "stars", hinted(rows), hinted(later));
    const result = await farm.run({ data: withHint, folds, members: [member] });
    expect(result.findings.filter(({ severity }) => severity === "serious")).toEqual([]);
    expect(rmseOf(result)).toBeLessThan(GOOD_RMSE);
  });

  test("a sentence model that no worker has is refused", async () => {
    await expect(farm.run({ data, embeddings: "someone/absent" })).rejects.toThrow(
      "engines install --embeddings someone/absent",
    );
  });
});

test("a table without text gets no text job and no text learner", async () => {
  const farm = new DirectFarm(scratch);
  const plain = dataFor("plain", FEATURES, "amount", toyRows(60), toyRows(10, 1, 100));
  const { summary } = await farm.run({ data: plain, folds: { count: 2 } });
  expect(summary.members.map(({ learner }) => learner)).not.toContain("sparse");
  expect(JSON.stringify(farm.jobs.filter(({ kind }) => /^(fit|predict|encodeText)$/.test(kind)))).not.toMatch(
    /text/i,
  );
  await expect(farm.run({ data: plain, members: [{ learner: "textcnn" }] })).rejects.toThrow(
    "reads only text",
  );
});

const MODEL = "Xenova/all-MiniLM-L6-v2";

await withEngine(`embeddings:${MODEL}`, () => {
  test("a sentence model reads words that training lacks, and embeds each text once", async () => {
    const synonyms = [
      ["bad", "disgusting", "worst"],
      ["normal", "typical", "moderate"],
      ["beautiful", "fantastic", "amazing"],
    ];
    const test = [...reviewRows(80, 1, 1000, synonyms), ...reviewRows(10, 0, 2000)];
    const experiment = {
      data: dataFor("synonyms", ["age", "review"], "stars", rows, test),
      folds,
      members: [{ learner: "linear", params: { l2: 100 } }],
    };
    const farm = new DirectFarm(scratch);
    const [plain, embedded] = [
      await farm.run(experiment),
      await farm.run({ ...experiment, embeddings: MODEL }),
    ];
    expect(rmseOf(embedded, test)).toBeLessThan(0.85 * rmseOf(plain, test));
    // One batch for the training table, and one for the test rows' new texts.
    expect(farm.jobs.filter(({ kind }) => kind === "embed")).toHaveLength(2);
    await expectSavedModelToAgree(embedded, test);
  });
});
