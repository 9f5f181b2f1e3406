import { expect, test } from "vitest";
import { foldfarm, readJson, scratchFolder, succeed } from "../support/cli.ts";
import { toyRows, writeCsv } from "../support/tables.ts";

const folder = scratchFolder();
const rows = toyRows(200).map(({ a, b, flag }) => ({ a, b, y: flag === "yes" ? "fraud" : "legit" }));
writeCsv(folder, "train.csv", rows);

test("a run asks for --positive, and blend --all takes runs of either positive class", async () => {
  const run = "run --train train.csv --target y --folds 2 --workers 1";
  expect(await foldfarm(folder, `${run} --metric f1`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--positive"),
  });
  expect((await succeed(folder, `${run} --metric roc_auc --learners knn`)).stdout).toContain(
    'Positive class: "legit"',
  );
  await succeed(folder, `${run} --metric f1 --positive fraud --learners linear`);

  await succeed(folder, "blend --all --workers 1 --out blended");
  const { positive, members, cells } = readJson(folder, "blended/summary.json");
  expect([positive, members.length, cells.trained]).toEqual(["fraud", 2, 0]);
  for (const { metrics } of members) expect(metrics.roc_auc).toBeGreaterThan(0.85);
  expect((await succeed(folder, "predict blended train.csv --out new.csv")).stderr).toContain(
    'class is "fraud"',
  );
});
