import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FORMATS } from "@foldfarm/formats";
import { describe, expect, test } from "vitest";
import { foldfarm, readJson, scratchFolder, succeed } from "../support/cli.ts";

// Each folder was written by the release that brought its format, and is never written again.
const FIXTURES = join(import.meta.dirname, "fixtures");
const scratch = scratchFolder();

function copyOf(fixture: string, name: string): string {
  cpSync(join(FIXTURES, fixture), join(scratch, name), { recursive: true });
  return join(scratch, name);
}

const textOf = (...path: string[]) => readFileSync(join(...path), "utf8");
const versionsUpTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

describe.each(versionsUpTo(Math.max(FORMATS.store, FORMATS.artifact)))("format %i", (version) => {
  test("its store lists its run, gives its files whole, and can export it", async () => {
    const folder = copyOf(`format-${version}`, `store-${version}`);
    const [{ id, state }] = JSON.parse((await succeed(folder, "runs --store store --json")).stdout);
    expect(state).toBe("finished");
    await succeed(folder, `fetch ${id} --store store --out fetched`);
    for (const file of ["submission.csv", "artifact/manifest.json"])
      expect(textOf(folder, "fetched", file)).toBe(textOf(folder, "run", file));
    expect(existsSync(join(folder, "fetched/report.html"))).toBe(true);
    await succeed(folder, `export ${id} --store store --out exported`);
    expect(existsSync(join(folder, "exported/members/oof_gbdt.parquet"))).toBe(true);
  });

  test("its artifact predicts what it did, with every built-in learner, and can be imported", async () => {
    const folder = copyOf(`format-${version}`, `artifact-${version}`);
    await succeed(folder, "predict run test.csv --out again.csv");
    expect(textOf(folder, "again.csv")).toBe(textOf(folder, "run/submission.csv"));
    await succeed(
      folder,
      "blend --train train.csv --target class --id id --metric log_loss --folds 2 --oof run --out blended",
    );
    const { score } = readJson(folder, "run/artifact/manifest.json");
    expect(readJson(folder, "blended/summary.json").members[0].rawScore).toBeCloseTo(score.crossFitted, 9);
  });
});

test("a newer store or artifact is refused, with the remedy", async () => {
  const folder = copyOf("format-1", "newer");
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
