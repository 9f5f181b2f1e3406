import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { readJson, REAL_DATA, ROOT, scratchFolder, withoutRealData } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { parseCsv, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);
const config = (name: string) => parse(readFileSync(join(ROOT, `configs/${name}.yaml`), "utf8"));
const real = (file: string) => readFileSync(join(REAL_DATA, file), "utf8");
const inFolder = (folder: string) => ({ folder: join(REAL_DATA, folder) });

const [isAbsent, reason] = withoutRealData;
if (isAbsent) process.stderr.write(`Skipped: the tests on real data cannot run: ${reason}.\n`);

describe.skipIf(isAbsent)("the recipes, on real data", () => {
  test("photometry: two submissions in input order, with 19-digit ids unchanged", async () => {
    // The table's own ids were rounded by a spreadsheet, so it gets made-up ones of the competition's length.
    const rows = parseCsv(real("sdss-skyserver/sdss_30000.csv"))
      .slice(0, 2400)
      .map((row, index) => ({
        objid: String(1237648720693756001n + BigInt((index * 7919) % 2400)),
        ra: row.ra,
        dec: row.dec,
        ...Object.fromEntries([..."ugriz"].map((band) => [`modelMag_${band}`, row[band]])),
        type: row.class,
      }));
    const parts = { val: rows.slice(2000, 2200), test: rows.slice(2200) };
    writeCsv(scratch, "traindata.csv", rows.slice(0, 2000));
    for (const [name, part] of Object.entries(parts))
      writeCsv(
        scratch,
        `${name}data.csv`,
        part.map(({ type: _, ...row }) => row),
      );
    const run = await farm.run(config("photometry"));
    for (const [name, part] of Object.entries(parts)) {
      const answers = parseCsv(run.text(`submission_${name}.csv`));
      expect(answers.map(Object.keys)[0]).toEqual(["objid", "type"]);
      expect(answers.map(({ objid }) => objid)).toEqual(part.map(({ objid }) => objid));
      expect(answers.filter(({ type }, row) => type === part[row].type).length / part.length).toBeGreaterThan(
        0.85,
      );
    }
    expect(run.summary).toMatchObject({ metric: "f2_weighted", decision: { rule: "multipliers" } });
  });

  test("wine: cut points beat argmax, and frequency matching gives the training shares", async () => {
    const runWith = (decision: string) =>
      farm.run({ ...config("wine"), ensemble: { decision } }, inFolder("wine-s3e5"));
    const [cut, argmax, frequency] = await Promise.all(["cut_points", "argmax", "frequency"].map(runWith));
    expect(cut.summary.score.crossFitted).toBeGreaterThan(argmax.summary.score.crossFitted + 0.02);
    expect(cut.summary.decision.cutPoints).toHaveLength(5);
    expect(parseCsv(cut.text("submission.csv")).map(({ Id }) => Id)).toEqual(
      parseCsv(real("wine-s3e5/sample_submission.csv")).map(({ Id }) => Id),
    );
    const { predictedShares, trainingShares } = frequency.summary.classes!;
    expect(predictedShares).toEqual(trainingShares.map((share) => expect.closeTo(share, 1.5)));
    expect(cut.summary.members.map(({ name }) => name)).toContain("gbdt-inliers");
  });

  test("morphology: selection for each fold, a sealed hold-out, and rows for review", async () => {
    const recipe = config("morphology");
    // Fewer folds and steps than the file has, to keep the test quick.
    const members = recipe.members.map((member) => ({
      ...member,
      select: member.select && { most: 3, folds: 2 },
    }));
    const data = { ...recipe.data, test: recipe.data.train };
    const { summary, text, out } = await farm.run(
      { ...recipe, data, members, folds: { ...recipe.folds, count: 3 } },
      inFolder("galaxy-zoo-780"),
    );
    expect(summary.members.map(({ selected }) => selected?.length)).toEqual([3, 3, 3, undefined]);
    expect([summary.score.rows, summary.holdout!.rows]).toEqual([624, 156]);
    expect(Math.min(summary.score.crossFitted, summary.holdout!.score)).toBeGreaterThan(0.7);
    expect(summary.classes!.review!.accuracy).toBeGreaterThan(summary.score.crossFitted);
    expect(parseCsv(text("review.csv")).length).toBeGreaterThan(20);
    expect(readJson(out, "artifact/manifest.json").rows).toBe(624);
  });

  test("stellar: the features take the original table, sentinels and all", async () => {
    const cut = (value: number, edges: number[], names: string[]) =>
      names[edges.filter((edge) => value > edge).length];
    const rows = parseCsv(real("sdss17/star_classification.csv"))
      .slice(0, 2000)
      .map(({ alpha, delta, u, g, r, i, z, redshift, class: label }, id) => ({
        ...{ id, alpha, delta, u: id === 5 ? -9999 : u, g, r, i, z, redshift },
        spectral_type: cut(+r - +g, [-1, -0.5, 0], ["M", "G/K", "A/F", "O/B"]),
        galaxy_population: cut(+u - +r, [2.2], ["Blue_Cloud", "Red_Sequence"]),
        class: label,
      }));
    writeCsv(scratch, "train.csv", rows.slice(0, 1800));
    writeCsv(
      scratch,
      "test.csv",
      rows.slice(1800).map(({ class: _, ...row }) => row),
    );
    const { summary } = await farm.run({
      ...config("stellar"),
      members: [{ learner: "gbdt", classWeight: "balanced", params: { learningRate: 0.2 } }],
    });
    expect(summary.score.crossFitted).toBeGreaterThan(0.93);
  });
});

describe.skipIf(isAbsent)("other people's OOF files", () => {
  const blend = (folder: string, data: object, members: object[]) =>
    farm.run({ data, metric: "roc_auc", members }, inFolder(folder));

  test.each(["catboost", "lgbm", "xgb"])(
    "three files with text ids blend, with %s's as the training table",
    async (model) => {
      const { summary } = await blend("oof-mallorn", { train: `oof_${model}.csv`, target: "target" }, [
        { import: "." },
      ]);
      expect(summary.members.map(({ name }) => name)).toEqual(["catboost", "lgbm", "xgb"]);
      expect(summary.score.crossFitted).toBeGreaterThan(0.9);
    },
  );

  test("three columns without ids blend by position, and only one has a test side", async () => {
    const data = { train: "train.csv", target: "Response" };
    const { summary } = await blend("oof-av-jobathon", data, [{ import: "oof.csv" }]);
    expect(summary.members.map(({ rawScore }) => rawScore.toFixed(4))).toEqual([
      "0.7999",
      "0.8001",
      "0.7996",
    ]);
    const submitting = (member: object) =>
      blend("oof-av-jobathon", { ...data, test: "1400.csv" }, [
        { import: "oof.csv", test: "1400.csv", ...member },
      ]);
    await expect(submitting({})).rejects.toThrow('none from "oof.1300", "oof.1200".');
    expect((await submitting({ columns: ["1400"] })).text("submission.csv")).toMatch(
      /^ID,Response\n50883,0.067510908/,
    );
  });

  test("a partial, shuffled file with other ids is refused", async () => {
    const blending = blend("oof-churn-shuffled", { train: "churn_train.csv", target: "Churn" }, [
      { import: "oof_predictions.csv" },
    ]);
    await expect(blending).rejects.toThrow(/has other rows than the training table/);
  });

  test("four models in one Parquet file blend", async () => {
    const { summary } = await blend("oof-parquet", { train: "oof_predictions.parquet", target: "y" }, [
      { import: "oof_predictions.parquet" },
    ]);
    expect(summary.members).toHaveLength(4);
    expect(summary.score.crossFitted).toBeGreaterThan(0.6);
  });

  test("five columns that are not one model's classes are refused", async () => {
    const { readColumns } = await import("@foldfarm/data");
    const path = join(REAL_DATA, "oof-idao-npy/oof_catboost.npy");
    const [{ values }] = await readColumns({ path, name: "oof_catboost.npy" });
    const train = writeCsv(
      scratch,
      "five.csv",
      Array.from(values, (_, row) => ({ x: row % 7, y: "abcde"[row % 5] })),
    );
    await expect(farm.run({ data: { train, target: "y" }, members: [{ import: path }] })).rejects.toThrow(
      /not one model's classes|not a probability/,
    );
  });
});
