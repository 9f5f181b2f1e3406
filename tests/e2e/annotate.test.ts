import { expect, test } from "vitest";
import { foldfarm, readJson, scratchFolder, succeed } from "../support/cli.ts";
import { FEATURES, pick, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const printed = async (...words: string[]) =>
  JSON.parse((await succeed(scratch, [...words, "--json"])).stdout);

test("a run takes its folder's name, and its annotation can be changed and removed", async () => {
  const train = writeCsv(scratch, "train.csv", pick(toyRows(100), ...FEATURES, "amount"));
  const command = `run --train ${train} --target amount --learners linear --workers 1`;
  expect(await foldfarm(scratch, `${command} --name a/b`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"name" cannot contain "/"'),
  });
  await succeed(scratch, `${command} --out week/monday/ --note first --tags a,b,a`);
  const { run } = readJson(scratch, "week/monday/summary.json");
  const [before] = await printed("runs");
  expect(before).toMatchObject({ name: "monday", note: "first", tags: ["a", "b"] });

  await printed("annotate", run, "--name", "naïve one", "--note", "", "--outside-score", "1.5");
  expect(await printed("runs")).toEqual([
    { ...before, name: "naïve one", note: undefined, outsideScore: 1.5 },
  ]);
  expect((await succeed(scratch, "runs")).stdout).toMatch(/naïve one .* 1\.50000 +a, b/);
  expect(await printed("annotate", run, "--outside-score", "")).not.toHaveProperty("outsideScore");
});
