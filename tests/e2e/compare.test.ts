import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, succeed } from "../support/cli.ts";
import { pick, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const RUN = "run --train train.csv --target amount --learners slope,broken --folds 2 --workers 1 --name idea";

test("two runs are compared and evaluated by folder or name, with their edits and failures said", async () => {
  const rows = pick(toyRows(200), "a", "amount");
  const save = (slope: number, own: typeof rows) => {
    writeCsv(scratch, "train.csv", own);
    writeFileSync(
      join(scratch, "plugins/slope.mjs"),
      `export const fit = () => ({ model: new Uint8Array(1) });
       export const load = () => ({ predict: ({ columns }) => Float64Array.from(columns[0].values, (a) => ${slope} * a) });`,
    );
  };
  mkdirSync(join(scratch, "plugins"));
  writeFileSync(
    join(scratch, "plugins/broken.mjs"),
    "export const fit = () => ({ model: new Uint8Array(1) }); export const load = () => ({ predict: () => new Float64Array(1) });",
  );
  save(0.2, rows);
  await succeed(scratch, `${RUN} --out first`);
  save(1.5, rows.with(0, { ...rows[0], a: 0 }));
  await succeed(scratch, `${RUN} --out second`);

  const { stdout, stderr } = await succeed(scratch, "compare first idea");
  expect(stderr).toMatch(/2 runs are named "idea". Using the newest finished one/);
  expect(stdout).toMatch(/^data.train +train.csv \(content \w+\) +train.csv \(content \w+\)$/m);
  expect(stdout).toMatch(/^plug-in slope +source \w+ +source \w+$/m);
  expect(stdout).toMatch(/"first" was blended without 1 member that failed: "broken"/);
  expect(stdout).toMatch(/Verdict: "idea" is better than "first"/);

  writeCsv(scratch, "later.csv", toyRows(200, 1));
  const evaluation = JSON.parse((await succeed(scratch, "evaluate idea later.csv --json")).stdout);
  expect(evaluation).toMatchObject({ outcome: "held", labelledRows: 200 });
});
