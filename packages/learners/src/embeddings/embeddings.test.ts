import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { probeEngines } from "../engines/probe.ts";
import { openEmbedder } from "./embedder.ts";
import { embeddingEngine, folderFor, SETTINGS_FILES } from "./folder.ts";
import { installEmbeddings } from "./install.ts";
import { libraryManifest } from "./library.ts";
import { isSameModel } from "./version.ts";

let scratch: string;
beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "foldfarm-embeddings-"));
  vi.stubEnv("FOLDFARM_EMBEDDINGS", join(scratch, "home"));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(scratch, { recursive: true });
});

function write(path: string, content: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** A probe reads these files and loads none of them, so they need not be a real model's. */
function writeModel(folder: string, weights = "weights"): void {
  for (const file of SETTINGS_FILES) write(join(folder, file), "{}");
  write(join(folder, "onnx/model.onnx"), weights);
}

async function versionWith(library: string, weights: string): Promise<string> {
  write(libraryManifest(), JSON.stringify({ version: library }));
  writeModel(folderFor("owner/model"), weights);
  const status = (await probeEngines()).find(({ name }) => name === "embeddings:owner/model");
  return status?.available ? status.version : "";
}

test("an installed model is an engine, whose version follows its files and the library", async () => {
  const [first, upgraded, retrained] = [
    await versionWith("4.0.0", "a"),
    await versionWith("4.1.0", "a"),
    await versionWith("4.1.0", "bb"),
  ];
  expect(new Set([first, upgraded, retrained, ""]).size).toBe(4);
  expect([isSameModel(first, upgraded), isSameModel(upgraded, retrained)]).toEqual([true, false]);
});

test("a name that is not installed opens no folder, and its remedy is the install command", async () => {
  await versionWith("4.0.0", "a");
  writeModel(join(scratch, "elsewhere"));
  for (const model of ["owner/other", "../../elsewhere", join(scratch, "elsewhere")]) {
    await expect(openEmbedder(embeddingEngine(model))).rejects.toThrow("There is no sentence model");
    expect(await probeEngines([embeddingEngine(model)])).toMatchObject([
      { available: false, remedy: expect.stringContaining("engines install --embeddings") as string },
    ]);
  }
});

test("an install refuses a bad source, or a folder with other files, before it fetches anything", async () => {
  await expect(installEmbeddings("no such model")).rejects.toThrow("neither a folder nor");
  await expect(installEmbeddings(scratch)).rejects.toThrow("has no config.json");
  writeModel(join(scratch, "mine"));
  write(join(scratch, "home", "package.json"), "{}");
  await expect(installEmbeddings(join(scratch, "mine"))).rejects.toThrow("holds other files");
  expect(readdirSync(join(scratch, "home"))).toEqual(["package.json"]);
});
