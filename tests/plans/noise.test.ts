import { createRng, mean } from "@foldfarm/core";
import { expect, test } from "vitest";
import { drawNoise, saveRows } from "../bench/honest-tables.ts";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { QUICK_GBDT, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);

async function meanClaim(tables: number, settings: object): Promise<number> {
  const claims = [];
  for (let seed = 0; seed < tables; seed++) {
    const data = { train: saveRows(scratch, `noise${seed}.csv`, drawNoise(100, seed)), target: "y" };
    claims.push((await farm.run({ data, metric: "roc_auc", ...settings })).summary.score.crossFitted);
  }
  return mean(claims);
}

test("early stopping does not flatter the score of synthetic noise, unless nesting is turned off", async () => {
  const members = [{ ...QUICK_GBDT, seeds: 2 }];
  const [nested, plain] = [
    await meanClaim(16, { members }),
    await meanClaim(16, { members, folds: { nested: false } }),
  ];
  expect(Math.abs(nested - 0.5)).toBeLessThan(0.04);
  expect(plain).toBeGreaterThan(nested + 0.04);
});

test("a fold's stacked models do not depend on its validation labels, unless nesting is turned off", async () => {
  const rng = createRng(1);
  const rows = Array.from({ length: 150 }, (_, row) => ({ x: rng.normal(), fold: row % 5, y: rng.normal() }));
  const members = [
    { name: "base", learner: "knn" },
    { name: "second", learner: "linear", stack: ["base"] },
    { name: "third", learner: "linear", residual: "second" },
  ];
  const firstFoldModels = async (shift: number, nested: boolean) => {
    const changed = rows.map((row) => (row.fold === 0 ? { ...row, y: row.y + shift } : row));
    const { text } = await farm.run({
      data: { train: writeCsv(scratch, `shifted${shift}.csv`, changed), target: "y" },
      folds: { column: "fold", nested },
      members,
      ensemble: { combiners: ["mean"], prune: 1 },
    });
    return JSON.parse(text("artifact/manifest.json")).members.map(
      ({ models }: { models: string[] }) => models[0],
    );
  };
  const before = await firstFoldModels(0, true);
  expect(before).toHaveLength(3);
  expect(await firstFoldModels(5, true)).toEqual(before);
  expect(await firstFoldModels(5, false)).not.toEqual(await firstFoldModels(0, false));
});

test("a sweep over synthetic noise neither prunes nor steers, and says so", async () => {
  const data = { train: saveRows(scratch, "noise.csv", drawNoise(100, 0)), target: "y" };
  const sweep = (method: string) =>
    farm.run({ data, members: [{ learner: "linear", sweep: { trials: 14, method } }] });
  const [steered, random] = [await sweep("tpe"), await sweep("random")];
  expect(steered.summary.sweeps[0].trials.map(({ params, state }) => [params, state])).toEqual(
    random.summary.sweeps[0].trials.map(({ params }) => [params, "finished"]),
  );
  expect(steered.notes).toMatch(/No trial of "linear" clearly beats chance/);
});
