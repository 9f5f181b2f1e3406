import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withEngine } from "../../packages/learners/src/engines/engines.suite.ts";
import { foldfarm, readJson, scratchFolder, succeed } from "../support/cli.ts";
import { reviewRows } from "../support/reviews.ts";
import { pick, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
writeCsv(scratch, "train.csv", pick(reviewRows(200), "id", "age", "review", "stars"));
writeCsv(scratch, "test.csv", pick(reviewRows(40, 1, 1000), "id", "age", "review"));
const RUN = "run --train train.csv --test test.csv --id id --target stars --folds 2 --workers 1";
const MODEL = "Xenova/all-MiniLM-L6-v2";
const textOf = (...path: string[]) => readFileSync(join(scratch, ...path), "utf8");

async function expectPredictToRepeat(folder: string): Promise<void> {
  // The stars have a standard deviation of 1.6.
  expect(readJson(scratch, `${folder}/summary.json`).score.crossFitted).toBeLessThan(0.7);
  await succeed(scratch, `predict ${folder} test.csv --out ${folder}.csv`);
  expect(textOf(`${folder}.csv`)).toBe(textOf(folder, "submission.csv"));
}

test("named learners use the text, and predict repeats their submission", async () => {
  await succeed(scratch, `${RUN} --learners gbdt,sparse,textcnn --out words`);
  await expectPredictToRepeat("words");
});

await withEngine(`embeddings:${MODEL}`, () => {
  test("workers embed with the installed model, and predict needs it too", async () => {
    await succeed(scratch, `${RUN} --learners gbdt --embeddings ${MODEL} --out embedded`);
    await expectPredictToRepeat("embedded");
    const elsewhere = { FOLDFARM_EMBEDDINGS: join(scratch, "none") };
    const { status, stderr } = await foldfarm(
      scratch,
      "predict embedded test.csv --out refused.csv",
      elsewhere,
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining(`engines install --embeddings ${MODEL}`)]);
  });
});
