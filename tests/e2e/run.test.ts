import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { foldfarm, readJson, scratchFolder, start, succeed } from "../support/cli.ts";
import { parseCsv, pick, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const RUN =
  "run --train data/train.csv --id id --target class --metric balanced_accuracy --learners gbdt,linear";
const TEST = "--test data/test.csv";
const OUTPUTS = ["submission.csv", "artifact/oof.parquet", "artifact/test.parquet", "artifact/manifest.json"];

const bytesOf = (out: string) => OUTPUTS.map((file) => readFileSync(join(scratch, out, file), "base64"));
const cellsOf = (out: string) => readJson(scratch, out, "summary.json").cells;

beforeAll(async () => {
  await succeed(scratch, "synth stellar --rows 2500 --out data");
  await succeed(scratch, `${RUN} ${TEST} --workers 2 --store store --out first`);
});

test("a run writes its whole folder, and scores well on synthetic rows that it never saw", () => {
  const summary = readJson(scratch, "first/summary.json");
  expect(readdirSync(join(scratch, "first")).sort()).toEqual([
    "artifact",
    "experiment.lock.yaml",
    "report.html",
    "submission.csv",
    "summary.json",
  ]);
  expect(summary).toMatchObject({
    metric: "balanced_accuracy",
    cells: { trained: 10, reused: 0, failed: 0 },
    members: [{ learner: "gbdt" }, { learner: "linear" }],
  });
  const [given, right] = ["first/submission.csv", "data/answers.csv"].map((file) =>
    readFileSync(join(scratch, file), "utf8").split("\n"),
  );
  expect(given.map((line) => line.split(",")[0])).toEqual(right.map((line) => line.split(",")[0]));
  expect(given.filter((line, row) => line === right[row]).length / right.length).toBeGreaterThan(0.88);
});

test("one worker gives the bytes of two", async () => {
  await succeed(scratch, `${RUN} ${TEST} --workers 1 --store alone-store --out alone`);
  expect(bytesOf("alone")).toEqual(bytesOf("first"));
});

test("a repeat, the lock file and a new test file train nothing, and more seeds only themselves", async () => {
  await succeed(scratch, `${RUN} ${TEST} --store store --out repeat`);
  await succeed(scratch, "run first/experiment.lock.yaml --store store --out locked");
  expect([bytesOf("repeat"), bytesOf("locked")]).toEqual([bytesOf("first"), bytesOf("first")]);
  await succeed(scratch, `${RUN} --test data/train.csv --store store --out retested`);
  expect(["repeat", "locked", "retested"].map(cellsOf)).toEqual(
    Array(3).fill({ trained: 0, reused: 10, failed: 0 }),
  );
  await succeed(scratch, `${RUN} ${TEST} --seeds 2 --store store --out seeded`);
  expect(cellsOf("seeded")).toEqual({ trained: 10, reused: 10, failed: 0 });
});

test("a copy of the run's folder predicts the submission again", async () => {
  cpSync(join(scratch, "first"), join(scratch, "elsewhere/copy"), { recursive: true });
  await succeed(join(scratch, "elsewhere"), "predict copy ../data/test.csv --out again.csv");
  expect(readFileSync(join(scratch, "elsewhere/again.csv"), "base64")).toBe(bytesOf("first")[0]);
  expect(readdirSync(join(scratch, "elsewhere")).sort()).toEqual(["again.csv", "copy"]);
});

test("export writes every member, which blend takes back, as it does whole runs", async () => {
  const listRuns = async () => (await succeed(scratch, "runs --store store --json")).stdout;
  const before = await listRuns();
  await succeed(scratch, "export first --store store --out exported");
  expect(await listRuns()).toBe(before);
  expect(readdirSync(join(scratch, "exported/members"))).toEqual([
    "oof_gbdt.parquet",
    "oof_linear.parquet",
    "test_gbdt.parquet",
    "test_linear.parquet",
  ]);
  const { run } = readJson(scratch, "first/summary.json");
  expect(readJson(scratch, "exported/summary.json").run).toBe(run);
  const files =
    "--train data/train.csv --target class --id id --metric balanced_accuracy --oof exported/members";
  for (const source of [files, "--runs first"]) {
    await succeed(scratch, `blend ${source} --store store --out blended`);
    expect([bytesOf("blended")[0], cellsOf("blended").trained]).toEqual([bytesOf("first")[0], 0]);
  }
});

test("a run spares the user's files among its own, and its inputs", async () => {
  await succeed(scratch, "export first --store store --out shared");
  const mine = ["members/oof_mine.txt", "artifact/notes.txt"].map((file) => join(scratch, "shared", file));
  for (const path of mine) writeFileSync(path, "precious");
  expect(await foldfarm(scratch, `${RUN} --import shared --store store --out shared`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/reads ".*oof.parquet", and would then replace it/),
  });
  await succeed(scratch, `${RUN} ${TEST} --store store --out shared`);
  expect(readdirSync(join(scratch, "shared/members"))).toEqual(["oof_mine.txt"]);

  mine.push(join(scratch, "shared/members/oof_gbdt.parquet"));
  writeFileSync(mine[2], "precious");
  expect(await foldfarm(scratch, "export first --store store --out shared")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/oof_gbdt.parquet" is not from a foldfarm run.*foldfarm fetch \w+/),
  });
  expect(mine.map((path) => readFileSync(path, "utf8"))).toEqual(Array(3).fill("precious"));
  expect(bytesOf("shared")).toEqual(bytesOf("first"));
});

test("a blend of files follows the sample's order, and its members then blend with trained ones", async () => {
  const rows = toyRows(300);
  const later = toyRows(20, 1, 1000);
  const data = `--train ${writeCsv(scratch, "toy.csv", pick(rows, "id", "a", "b", "amount"))} --target amount`;
  const farm = "--workers 1 --store toy-store";
  await succeed(
    scratch,
    `run ${data} --test ${writeCsv(scratch, "toy-test.csv", pick(later, "id", "a", "b"))} --learners linear ${farm} --out toy`,
  );
  mkdirSync(join(scratch, "theirs"));
  for (const name of ["a", "b"]) writeCsv(scratch, `theirs/oof_${name}.csv`, pick(rows, "signal"));
  writeCsv(scratch, "theirs/test_a.csv", pick(later, "id", "signal").reverse());
  writeCsv(scratch, "theirs/test_b.csv", pick(later, "signal"));
  const sample = writeCsv(scratch, "toy-sample.csv", pick(later, "id", "amount"));
  await succeed(scratch, `blend ${data} --oof theirs --sample-submission ${sample} ${farm} --out toy`);
  const answers = parseCsv(readFileSync(join(scratch, "toy/submission.csv"), "utf8"));
  expect(answers.map(({ id, amount }) => [id, Number(amount)])).toEqual(
    later.map(({ id, signal }) => [id, expect.closeTo(Number(signal), 5)]),
  );

  const { stdout } = await succeed(scratch, `blend --all ${farm} --out toy`);
  expect(stdout).toMatch(/\/linear +linear/);
  expect(stdout).not.toMatch(/failed and is left out/);
});

test("a plug-in metric of values makes whole numbers a quantity, and members show their hold-out scores", async () => {
  mkdirSync(join(scratch, "own/plugins"), { recursive: true });
  const score =
    "({ truth, predicted }) => truth.reduce((sum, y, row) => sum + Math.abs(y - predicted[row]), 0) / truth.length";
  writeFileSync(
    join(scratch, "own/plugins/miss.mjs"),
    `export default { higherIsBetter: false, needs: "values", score: ${score} };`,
  );
  writeCsv(
    scratch,
    "own/train.csv",
    toyRows(300).map(({ a, amount }) => ({ a, stars: Math.round(Number(amount)) })),
  );
  writeFileSync(
    join(scratch, "own/e.yaml"),
    "data: { train: train.csv, target: stars }\nmetric: miss\nfolds: { holdout: 0.2 }\n",
  );
  const { stdout } = await succeed(
    join(scratch, "own"),
    "run e.yaml --learners linear --workers 1 --out out",
  );
  const { task, members } = readJson(scratch, "own/out/summary.json");
  expect(task.kind).toBe("regression");
  expect(stdout).toMatch(
    new RegExp(`miss +hold-out +weight +cell time\\n.* ${members[0].holdout.toFixed(5)} `),
  );
});

test("a plug-in metric that states a quantile gets predictions of that quantile", async () => {
  mkdirSync(join(scratch, "upper/plugins"), { recursive: true });
  const pinball = "Math.max(0.9 * (y - predicted[row]), 0.1 * (predicted[row] - y))";
  const score = `({ truth, predicted }) => truth.reduce((sum, y, row) => sum + ${pinball}, 0) / truth.length`;
  writeFileSync(
    join(scratch, "upper/plugins/pinball.mjs"),
    `export default { higherIsBetter: false, needs: "values", loss: { quantile: 0.9 }, score: ${score} };`,
  );
  const [train, fresh] = [toyRows(2000), toyRows(1000, 1, 5000)];
  writeCsv(scratch, "upper/train.csv", pick(train, "a", "amount"));
  writeCsv(scratch, "upper/test.csv", pick(fresh, "a"));
  writeFileSync(
    join(scratch, "upper/e.yaml"),
    "data: { train: train.csv, test: test.csv, target: amount }\nmetric: pinball\n",
  );
  await succeed(join(scratch, "upper"), "run e.yaml --learners gbdt,linear --workers 1 --out out");
  const predicted = parseCsv(readFileSync(join(scratch, "upper/out/submission.csv"), "utf8"));
  const below = fresh.filter(({ amount }, row) => Number(amount) < Number(predicted[row].amount));
  expect(below.length / fresh.length).toBeCloseTo(0.9, 1);
});

describe.skipIf(process.platform === "win32")("a run that is stopped", () => {
  const shardsIn = (store: string) =>
    existsSync(join(scratch, store, "shards"))
      ? readdirSync(join(scratch, store, "shards"), { recursive: true }).filter((name) => name.length > 2)
          .length
      : 0;
  const childrenOf = (pid?: number) =>
    execFileSync("ps", ["-A", "-o", "ppid=,pid=,stat="], { encoding: "utf8" })
      .trim()
      .split("\n")
      .map((line) => line.trim().split(/\s+/))
      .filter(([parent, , state]) => !state.startsWith("Z") && (pid === undefined || Number(parent) === pid))
      .map(([, child]) => child);

  test.each(["SIGKILL", "SIGINT"] as const)(
    "by %s leaves no process, and resumes to the same bytes",
    async (signal) => {
      const command = `${RUN} ${TEST} --workers 1 --store ${signal}-store --out ${signal}`;
      const { child, ended } = start(scratch, command);
      // Three shards come before the first cell's.
      await vi.waitUntil(() => shardsIn(`${signal}-store`) > 4, { timeout: 120_000, interval: 5 });
      const children = childrenOf(child.pid);
      child.kill(signal);
      expect((await ended).status).toBe(signal === "SIGINT" ? 1 : null);
      expect(children.length).toBeGreaterThan(0);
      await vi.waitUntil(() => !childrenOf().some((pid) => children.includes(pid)), { timeout: 20_000 });

      await succeed(scratch, command);
      expect(bytesOf(signal)).toEqual(bytesOf("first"));
      expect(Math.min(cellsOf(signal).trained, cellsOf(signal).reused)).toBeGreaterThan(0);
    },
  );
});

describe("bad input exits 2 with one message that has the cause and the remedy", () => {
  const table = "--train data/train.csv --target class";
  beforeAll(() => {
    writeFileSync(join(scratch, "empty.csv"), "id,u,class\n");
    writeFileSync(join(scratch, "narrow.csv"), "id,alpha\n1,2\n");
    writeFileSync(
      join(scratch, "misspelt.yaml"),
      "data: { train: data/train.csv, target: class }\nfolds: { cuont: 3 }\n",
    );
    cpSync(join(scratch, "data"), join(scratch, "replaced"), { recursive: true });
    writeFileSync(join(scratch, "replaced/train.csv"), "precious");
    mkdirSync(join(scratch, "mine"));
    writeFileSync(join(scratch, "mine/submission.csv"), "precious");
  });

  test.each([
    ["run --train nowhere.csv --target class", /There is no file ".*nowhere.csv". Check the path/],
    ["run --train data/train.csv --target clas", /no column "clas".*Did you mean "class"\?/],
    ["run misspelt.yaml", /"folds" has no key "cuont"\. .*"count"/],
    [`run ${table} --metric acuracy`, /no metric "acuracy". Did you mean "accuracy"\?/],
    [`run ${table} --learners gbtd`, /no learner "gbtd"\. .*"gbdt"/],
    ["run --train empty.csv --target class", /"empty.csv".* no rows.*\. \w+/],
    [`run ${table} --test narrow.csv`, /columns "delta", .* are not in "narrow.csv". Add them/],
    [`run ${table} --learners lightgbm`, /needs the engine lightgbm.*foldfarm engines install/],
    [`run ${table} --out mine`, /submission.csv" is not from a foldfarm run.*another --out/],
    [`run ${table} --budget 0.01s`, /too short for even the quickest member. It would need about \d+s/],
    ["predict first data/test.csv --out x.xlsx", /go to one CSV or Parquet file. Name one that ends/],
    ["export first --deployable --store store --out first", /would replace the full blend.*another --out/],
    [`blend ${table} --oof narrow.csv --vouch empty.csv`, /empty.csv", which is not imported. Name/],
    ["synth stellar --out replaced", /holds data that is not synthetic. Choose another/],
    ["predict data data/test.csv --store store", /no run "data": it is not a run's folder.*"foldfarm runs"/],
    ["predict data data/test.csv --store absent", /has no artifact\/manifest.json. Name a finished run's/],
  ])("%s", async (command, message) => {
    const { status, stdout, stderr } = await foldfarm(scratch, command, {
      FOLDFARM_ENGINES: join(scratch, "no-engines"),
    });
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr.split("\n").filter((line) => line.startsWith("error: "))).toEqual([
      expect.stringMatching(message),
    ]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
