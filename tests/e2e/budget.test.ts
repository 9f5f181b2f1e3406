import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readJson, scratchFolder, succeed } from "../support/cli.ts";
import { FEATURES, pick, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
writeCsv(scratch, "train.csv", pick(toyRows(600), "id", ...FEATURES, "amount"));
writeCsv(scratch, "test.csv", pick(toyRows(50, 1), "id", ...FEATURES));
const RUN = "run --train train.csv --test test.csv --id id --target amount";
const textOf = (...path: string[]) => readFileSync(join(scratch, ...path), "utf8");

test("a budget trains only the learners asked for, and its lock file replays it without training", async () => {
  await succeed(scratch, `${RUN} --budget 20s --learners gbdt,linear --out timed`);
  const { members, score } = readJson(scratch, "timed/summary.json");
  expect(members[0].name).toBe("gbdt-quick+arithmetic");
  expect(members.filter(({ learner }) => learner !== "gbdt" && learner !== "linear")).toEqual([]);
  // The noise alone has an error of 0.7, and a constant one of 1.8.
  expect(score.crossFitted).toBeLessThan(0.9);

  await succeed(scratch, "run timed/experiment.lock.yaml --out replayed");
  expect(readJson(scratch, "replayed/summary.json").cells.trained).toBe(0);
  for (const file of ["submission.csv", "artifact/manifest.json"])
    expect(textOf("replayed", file)).toBe(textOf("timed", file));
});
