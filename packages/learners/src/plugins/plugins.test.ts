import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@foldfarm/core";
import { afterAll, expect, test, vi } from "vitest";
import { BINARY, learnerContract, MULTICLASS, sampleRows, tryLearner } from "../contract.suite.ts";
import { withEngine } from "../engines/engines.suite.ts";
import { importPlugin, pluginSpec, probeEngines } from "../index.ts";

const folder = mkdtempSync(join(tmpdir(), "foldfarm-plugins-"));
vi.stubEnv("FOLDFARM_PLUGINS", folder);
afterAll(() => rmSync(folder, { recursive: true }));

const install = (file: string, source: string) => writeFileSync(join(folder, file), source);
const statusOf = async (name: string) => (await probeEngines([`plugin:${name}`]))[0];
const plugin = (name: string, params = {}) => tryLearner(pluginSpec(name), params, `plugin:${name}`);

const manual = readFileSync(new URL("../../../../docs/engines.md", import.meta.url), "utf8");
for (const [, file, source] of manual.matchAll(/`plugins\/([\w.]+)`:\n\n```\w+\n(.*?)```/gs))
  install(file, source);

test("the manual's TypeScript learner learns from its one column", async () => {
  expect(await plugin("centroid").skillWith(BINARY)).toBeGreaterThan(0.7);
  const { features } = sampleRows(MULTICLASS, 20, 3);
  const [soft, sharp] = await Promise.all(
    [{}, { sharpness: 4 }].map((params) =>
      plugin("centroid", params).fitAndPredict(MULTICLASS, {}, features),
    ),
  );
  expect(Math.max(...sharp)).toBeGreaterThan(Math.max(...soft));
});

test.each([
  [{ sharpnes: 2 }, 'Did you mean "sharpness"?'],
  [{ sharpness: "2" }, "Give a number."],
])("a plug-in refuses %j", async (params, message) => {
  await expect(plugin("centroid", params).fit(BINARY)).rejects.toThrow(message);
});

test.each([
  ["[0.5, 0.5]", "2 values for 2 rows"],
  ["[NaN, 1, 0, 1]", "not finite"],
  ["[0.5, 0.6, 0, 1]", "probabilities that sum to 1"],
])("a plug-in that predicts %s is named", async (values, message) => {
  install(
    "faulty.ts",
    `export const fit = () => ({ model: new Uint8Array() });
     export const load = () => ({ predict: () => ${values} });`,
  );
  const predictions = plugin("faulty").fitAndPredict(BINARY, {}, sampleRows(BINARY, 2, 3).features);
  await expect(predictions).rejects.toThrow(new RegExp(`The plug-in "faulty" predicted .*${message}`));
});

test("a metric is listed and imported under one version, which follows its helpers", async () => {
  install("hits.ts", 'import { score } from "./_score.ts"; export default { higherIsBetter: true, score };');
  const versions = [];
  for (const value of [1, 2]) {
    install("_score.ts", `export const score = (): number => ${value};`);
    const { module, version } = await importPlugin("hits");
    expect(module.default.score()).toBe(value);
    expect(await probeEngines()).toContainEqual({ name: "plugin:hits", available: true, version });
    versions.push(version);
  }
  expect(versions[0]).not.toBe(versions[1]);
  await expect(importPlugin("hits", versions[0])).rejects.toThrow("has changed since the run began");
  await expect(pluginSpec("hits").load()).rejects.toThrow("is not a learner");
});

test.each([
  ["export const fit = (;", "does not compile"],
  ["export function fit() {}", "is neither a learner"],
  ["export default { score() {} };", "is neither a learner"],
  ['throw new Error("No table."); export default {};', "failed as it was imported. No table."],
])("%s is not available", async (source, reason) => {
  install("broken.ts", source);
  expect(await statusOf("broken")).toMatchObject({
    available: false,
    reason: expect.stringContaining(reason),
  });
});

test.each(["./centroid", "centroid.ts", join(folder, "centroid")])(
  "a name is never a path: %#",
  async (name) => {
    await expect(importPlugin(name)).rejects.toThrow("There is no plug-in");
  },
);

test("a Python file cannot be imported", async () => {
  await expect(importPlugin("extra")).rejects.toThrow("Write this plug-in in TypeScript");
});

await withEngine("plugin:extra", () => {
  learnerContract(pluginSpec("extra"), {
    engine: "plugin:extra",
    params: { trees: 10 },
    skip: {
      parsesItsOwnParams: "workers check a plug-in's parameters",
      learnsTargetWithHugeOffset: "an estimator gets the target in its own units",
    },
  });

  test("a Python plug-in that is edited once it has loaded gives no result", async () => {
    const source = "from sklearn.linear_model import LogisticRegression as classifier\n";
    install("edited.py", source);
    const { version } = (await statusOf("edited")) as { version: string };
    const learner = await pluginSpec("edited").load(version);
    install("edited.py", `${source}# Edited.`);
    const request = { goal: BINARY, train: sampleRows(BINARY, 50, 1), params: {}, seed: 0, engine: "" };
    await expect(learner.fit(request)).rejects.toThrow("has changed since the run began");
    await expect(pluginSpec("edited").load(version)).rejects.toThrow("has changed since the run began");
  });

  test("a parameter that the function lacks is bad input", async () => {
    const fit = plugin("extra", { tree: 3 }).fit(BINARY);
    await expect(fit).rejects.toThrow(InputError);
    await expect(fit).rejects.toThrow("Its parameters are (trees=100, leaf_rows=2)");
  });

  test("an estimator may take a frame, and its version follows its helpers", async () => {
    install("_settings.py", "ROUNDS = 20");
    install(
      "framed.py",
      `from _settings import ROUNDS
from sklearn.ensemble import HistGradientBoostingClassifier
takes_frame = True
def classifier(): return HistGradientBoostingClassifier(max_iter=ROUNDS, categorical_features=["group"])`,
    );
    expect(await plugin("framed").skillWith(BINARY)).toBeGreaterThan(0.85);
    const before = await statusOf("framed");
    install("_settings.py", "ROUNDS = 21");
    expect(await statusOf("framed")).not.toEqual(before);
  });
});
