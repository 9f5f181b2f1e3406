import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { findLearner } from "../registry.ts";
import { installEngines, probeEngines } from "./index.ts";

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "foldfarm-engines-"));
  vi.stubEnv("FOLDFARM_ENGINES", folder);
  vi.stubEnv("FOLDFARM_EMBEDDINGS", folder);
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

test("without an environment, only the WebAssembly backend is available", async () => {
  const statuses = await probeEngines();
  expect(statuses.filter(({ available }) => available).map(({ name }) => name)).toEqual(["tfjs-wasm"]);
  expect(statuses[0]).toEqual({
    name: "xgboost",
    available: false,
    reason: `The environment in ${folder} has no libxgboost.`,
    remedy: "Run `foldfarm engines install`.",
  });
});

test.each(["xgboost", "lightgbm", "catboost"])("%s says how to install its engine", async (name) => {
  await expect(findLearner(name)!.load()).rejects.toThrow("foldfarm engines install");
});

test("installing leaves a folder of other files alone", async () => {
  writeFileSync(join(folder, "notes.txt"), "");
  await expect(installEngines()).rejects.toThrow("holds files and is not a conda environment");
  expect(readdirSync(folder)).toEqual(["notes.txt"]);
});

test("installing without conda says where to get it", async () => {
  vi.stubEnv("PATH", folder);
  await expect(installEngines()).rejects.toThrow("Get micromamba");
});
