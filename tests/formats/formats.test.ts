import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FORMATS, type Summary } from "@foldfarm/formats";
import { describe, expect, test } from "vitest";
import { foldfarm, readJson, scratchFolder, succeed } from "../support/cli.ts";

// Each release wrote its own folder here, through `write-fixtures.ts`. Nothing in one is ever edited.
const FIXTURES = join(import.meta.dirname, "fixtures");
const fixtures = readdirSync(FIXTURES).flatMap((release) =>
  readdirSync(join(FIXTURES, release), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${release}/${name}`),
);
const scratch = scratchFolder();

function copyOf(fixture: string, purpose: string): string {
  const folder = join(scratch, purpose, fixture);
  cpSync(join(FIXTURES, fixture), folder, { recursive: true });
  return folder;
}

const bytesOf = (...path: string[]) => readFileSync(join(...path), "latin1");
const namesOf = ({ members }: Summary) => members.map(({ name }) => name);
const printed = async (folder: string, command: string) =>
  JSON.parse((await succeed(folder, `${command} --store store --json`)).stdout);

test.each([
  ["store", "store/store.json"],
  ["artifact", "run/artifact/manifest.json"],
] as const)("the first %s format, and every one that has been replaced, has a fixture", (kind, file) => {
  const kept = new Set(fixtures.map((fixture) => readJson(FIXTURES, fixture, file).format));
  expect(kept).toContain(1);
  for (let format = 2; format < FORMATS[kind]; format++) expect(kept).toContain(format);
});

describe.each(fixtures)("%s", (fixture) => {
  const released: Summary & { files: string[] } = readJson(FIXTURES, fixture, "run/summary.json");
  const { run, metric, score } = released;

  test("its store lists the run, gives its status, and gives its files whole", async () => {
    const folder = copyOf(fixture, "fetch");
    const status = { id: run, state: "finished", metric, score: score.crossFitted };
    expect(await printed(folder, "runs")).toMatchObject([status]);
    expect(await printed(folder, `status ${run}`)).toMatchObject(status);
    await succeed(folder, `fetch ${run} --store store --out fetched`);
    const stored = released.files.filter((file) => /^(artifact|submission)/.test(file));
    expect(stored).toContain("submission.csv");
    for (const file of stored)
      expect(bytesOf(folder, "fetched", file), file).toBe(bytesOf(folder, "run", file));
    expect(readJson(folder, "fetched/summary.json")).toMatchObject(released);
    expect(existsSync(join(folder, "fetched/report.html"))).toBe(true);
  });

  test("its run can be named, and nothing else about it changes", async () => {
    const folder = copyOf(fixture, "annotate");
    const before = await printed(folder, `status ${run}`);
    await printed(folder, `annotate ${run} --name old --outside-score 0`);
    expect(await printed(folder, "runs")).toEqual([{ ...before, name: "old", outsideScore: 0 }]);
  });

  test("its run is exported and blended with no cell trained", async () => {
    const folder = copyOf(fixture, "reuse");
    const exported: Summary = await printed(folder, `export ${run} --out exported --workers 1`);
    expect(namesOf(exported)).toEqual(namesOf(released));
    expect(
      readdirSync(join(folder, "exported/members")).filter((file) => file.startsWith("oof_")),
    ).toHaveLength(released.members.length);
    const blended: Summary = await printed(folder, `blend --runs ${run} --out blended --workers 1`);
    expect(blended.members).toHaveLength(released.members.length);
    for (const { cells } of [exported, blended]) {
      expect(cells).toMatchObject({ trained: 0, failed: 0 });
      expect(cells.reused).toBeGreaterThan(0);
    }
    const comparison = await printed(folder, "compare run exported");
    expect(comparison).toMatchObject({ outcome: "tie", rows: score.rows });
    expect(comparison.scores[1]).toBeCloseTo(exported.score.crossFitted, 9);
    const alone = await printed(folder, "compare run run");
    expect(alone.rows).toBe(score.rows);
  });

  test("its artifact predicts the bytes that the release did", async () => {
    const folder = copyOf(fixture, "predict");
    await succeed(folder, "predict run test.csv --out answers.csv");
    expect(bytesOf(folder, "answers.csv")).toBe(bytesOf(folder, "run/submission.csv"));
    const probabilities = released.task.kind === "regression" ? "" : "--probabilities";
    await succeed(folder, `predict run test.csv --out again.csv ${probabilities}`);
    expect(bytesOf(folder, "again.csv")).toBe(bytesOf(folder, "predicted.csv"));
  });
});

test("a released artifact can be imported, and scores what its manifest says", async () => {
  const folder = copyOf("0.1.0/classification", "import");
  await succeed(
    folder,
    "blend --train train.csv --target size --id id --metric log_loss --folds 2 --oof run --out blended --workers 1",
  );
  const { score } = readJson(folder, "run/artifact/manifest.json");
  expect(readJson(folder, "blended/summary.json").members[0].rawScore).toBeCloseTo(score.crossFitted, 9);
});

test("a newer store or artifact is refused, with the remedy", async () => {
  const folder = copyOf("0.1.0/classification", "newer");
  for (const file of ["store/store.json", "run/artifact/manifest.json"]) {
    writeFileSync(join(folder, file), JSON.stringify({ ...readJson(folder, file), format: 99 }));
  }
  for (const command of ["runs --store store", "predict run test.csv --out x.csv"]) {
    expect(await foldfarm(folder, command)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/has format 99.*Upgrade foldfarm/),
    });
  }
});
