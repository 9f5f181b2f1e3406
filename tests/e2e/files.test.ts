import { spawnSync } from "node:child_process";
import { existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, foldfarm, scratchFolder, succeed } from "../support/cli.ts";
import { toyRows } from "../support/tables.ts";

const folder = scratchFolder();
const lines = toyRows(120).map(
  ({ a, flag }, row) => `é${row},${a},${flag === "yes" ? "Zürich" : "Genève"},${flag}`,
);
const text = ["clé,temp (°C),ville,coût", ...lines].join("\n");
writeFileSync(join(folder, "latin.csv"), text, "latin1");
writeFileSync(join(folder, "utf8.csv"), text);

test("every command that reads a table takes its encoding", async () => {
  const table = "--target COÛT --encoding windows-1252";
  expect(await foldfarm(folder, "explore latin.csv --json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--encoding"),
  });
  expect((await succeed(folder, `explore latin.csv ${table} --json`)).stdout).toContain("Zürich");
  await succeed(folder, `init latin.csv ${table}`);
  await succeed(
    folder,
    "run experiment.yaml --id clé --test latin.csv --learners linear --folds 2 --workers 1 --out run",
  );

  const written = (name: string): string => readFileSync(join(folder, name), "utf8");
  await succeed(folder, "predict run latin.csv --out default.csv");
  await succeed(folder, "predict run utf8.csv --encoding utf-8 --out stated.csv");
  expect(written("default.csv")).toMatch(/^clé,coût\né0,/);
  expect([written("stated.csv"), written("run/submission.csv")]).toEqual([
    written("default.csv"),
    written("default.csv"),
  ]);
  await succeed(folder, `blend --train latin.csv ${table} --id clé --oof run --workers 1 --out blended`);
});

test("an experiment that contains itself is bad input", async () => {
  writeFileSync(
    join(folder, "cycle.yaml"),
    "data: { train: utf8.csv, target: y }\nfeatures: &all [{ cross: *all }]\n",
  );
  expect(await foldfarm(folder, "run cycle.yaml")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("line 2 has *all inside the value that it stands for"),
  });
});

test("output that cannot be written fails the command", (context) => {
  context.skip(!existsSync("/dev/full"), "there is no /dev/full");
  const { status, stderr } = spawnSync(process.execPath, [CLI, "explore", "utf8.csv", "--json"], {
    cwd: folder,
    stdio: ["ignore", openSync("/dev/full", "w"), "pipe"],
  });
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining("Cannot write to standard output")]);
});
