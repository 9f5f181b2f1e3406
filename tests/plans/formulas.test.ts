import { readFileSync } from "node:fs";
import { join } from "node:path";
import { predictFile } from "@foldfarm/serving";
import { beforeAll, expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { parseCsv, pick, type Row, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);
const [ID, TARGET] = ["@id", "=y"];

const awkward = (rows: Row[]): Row[] =>
  rows.map(({ id, a, flag }, at) => ({
    [ID]: at % 5 === 4 ? -at : `${"=+-@"[at % 5]}${id}`,
    a,
    [TARGET]: flag === "yes" ? "=HIGH()" : "<=50K",
  }));
const fresh = awkward(toyRows(40, 1, 1000));
const data = {
  train: writeCsv(scratch, "train.csv", awkward(toyRows(150))),
  test: writeCsv(scratch, "test.csv", pick(fresh, ID, "a")),
  id: ID,
  target: TARGET,
};
const experiment = { data, folds: { count: 3 }, members: [{ learner: "linear" }], exportMembers: true };
const formulasIn = (csv: string): string[] =>
  csv.split(/[,\n]/).filter((cell) => /^([=@]|[+-]\D)/.test(cell));

let first: Awaited<ReturnType<DirectFarm["run"]>>;
beforeAll(async () => {
  first = await farm.run({ ...experiment, ensemble: { review: { below: 0.99 } } });
});

test("no CSV file has a formula, and ordinary values are unchanged", async () => {
  await predictFile(first.out, join(scratch, data.test), {
    out: join(first.out, "new.csv"),
    probabilities: true,
  });
  for (const file of ["submission.csv", "review.csv", "folds.csv", "new.csv"]) {
    expect(first.text(file), file).toContain("\n'=r");
    expect(formulasIn(first.text(file)), file).toEqual([]);
  }
  const submission = parseCsv(first.text("submission.csv"));
  expect(submission[4]["'@id"]).toBe("-4");
  expect(new Set(submission.map((row) => row["'=y"]))).toEqual(new Set(["'=HIGH()", "<=50K"]));
  expect(first.findings.map(({ code }) => code)).toContain("formula-text");
});

test("folds.csv matches by id in any order", async () => {
  const file = writeCsv(scratch, "reversed.csv", parseCsv(first.text("folds.csv")).toReversed());
  expect((await farm.run({ ...experiment, folds: { file } })).text("folds.csv")).toBe(
    first.text("folds.csv"),
  );
});

test("a submission is imported by id and by class, in any order", async () => {
  const uncalibrated = { ...experiment, metric: "log_loss", ensemble: { decision: "argmax" } };
  const { out, text } = await farm.run(uncalibrated);
  const submission = parseCsv(text("submission.csv"));
  const test = writeCsv(scratch, "theirs.csv", submission.toReversed());
  const members = [{ import: join(out, "members/oof_linear.parquet"), test }];
  const imported = await farm.run({ ...uncalibrated, members });
  parseCsv(imported.text("submission.csv")).forEach((row, at) =>
    expect(Number(row["'=HIGH()"])).toBeCloseTo(Number(submission[at]["'=HIGH()"]), 4),
  );
});

test("a sample submission dictates the spelling of the submission alone", async () => {
  const sampleSubmission = writeCsv(scratch, "sample.csv", pick(fresh, ID, TARGET));
  const { text, findings } = await farm.run({ ...experiment, data: { ...data, sampleSubmission } });
  expect(text("submission.csv")).toBe(first.text("submission.csv").replaceAll("'", ""));
  expect(formulasIn(text("folds.csv"))).toEqual([]);
  expect(findings.map(({ code }) => code)).not.toContain("formula-text");

  const own = join(first.out, "submission.csv");
  const again = await farm.run({ ...experiment, data: { ...data, sampleSubmission: own } });
  expect(again.text("submission.csv")).toBe(readFileSync(own, "utf8"));
});
