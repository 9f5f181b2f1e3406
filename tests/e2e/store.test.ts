import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { foldfarm, readJson, scratchFolder, succeed } from "../support/cli.ts";
import { pick, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
writeCsv(scratch, "train.csv", pick(toyRows(200), "a", "b", "amount"));
writeCsv(scratch, "test.csv", pick(toyRows(20, 1), "a", "b"));
const RUN = "run --train train.csv --target amount --workers 1";

test("age does not remove a run that a younger one blends", async () => {
  await succeed(scratch, `${RUN} --learners linear --store aged --out old`);
  await succeed(scratch, `${RUN} --learners linear --store aged --out unused`);
  const between = Date.now();
  await sleep(4000);
  await succeed(
    scratch,
    `blend --runs ${readJson(scratch, "old/summary.json").run} --store aged --out young`,
  );
  const { stdout } = await succeed(
    scratch,
    `gc --store aged --older-than ${Date.now() - between}ms --dry-run --json`,
  );
  expect(JSON.parse(stdout).runs).toBe(1);
});

test("a run whose plug-in has changed neither predicts with it nor waits for the old one", async () => {
  const save = (value: number) =>
    writeFileSync(
      join(scratch, "plugins/flat.mjs"),
      `export const fit = () => ({ model: new Uint8Array(1) });
       export const load = () => ({ predict: ({ rows }) => new Float64Array(rows).fill(${value}) });`,
    );
  mkdirSync(join(scratch, "plugins"));
  save(0);
  await succeed(scratch, `${RUN} --learners flat --store changed --out flat`);
  save(1);
  expect(await foldfarm(scratch, "predict flat test.csv --out flat.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"flat" has changed since it trained/),
  });
  expect(await foldfarm(scratch, "blend --all --test test.csv --store changed --out later")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/needs .*flat.* which this machine no longer has/),
  });
});
