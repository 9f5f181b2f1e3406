import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { cross } from "../../packages/features/src/recipes/cross.ts";
import { clamp } from "../../packages/features/src/transforms/clamp.ts";
import { predict } from "../../packages/foldfarm/src/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { FEATURES, pick, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const experiment = {
  data: {
    train: writeCsv(scratch, "train.csv", pick(toyRows(100), ...FEATURES, "flag", "amount")),
    test: writeCsv(scratch, "test.csv", pick(toyRows(10, 1), ...FEATURES, "flag")),
    target: "amount",
  },
  folds: { count: 2 },
  features: [{ cross: ["colour", "flag"] }],
  members: [
    { name: "clamped", learner: "linear", features: [{ clamp: {} }] },
    { name: "plain", learner: "knn" },
  ],
  ensemble: { combiners: ["mean"], prune: 1 },
};

/** Stands for a later release, in which this recipe or transform has changed. Returns a function that undoes it. */
function raiseVersion(kind: { readonly version: number }): () => void {
  const { version } = kind;
  const restore = () => void Object.assign(kind, { version });
  Object.assign(kind, { version: version + 1 });
  onTestFinished(restore);
  return restore;
}

async function predictWith(run: { out: string }): Promise<string> {
  const out = join(run.out, "again.csv");
  await predict(run.out, join(scratch, "test.csv"), { out });
  return readFileSync(out, "utf8");
}

test("raising a transform's version retrains only the members that use it", async () => {
  const farm = new DirectFarm(scratch);
  await farm.run(experiment);
  const before = farm.jobs.length;
  raiseVersion(clamp);
  await farm.run(experiment);
  const cells = farm.jobs.slice(before).filter(({ kind }) => kind === "fit");
  expect(cells).toMatchObject([{ params: { learner: "linear" } }, { params: { learner: "linear" } }]);
});

test("raising a recipe's version prepares both tables again, and an older model keeps its own version", async () => {
  const farm = new DirectFarm(scratch);
  const older = await farm.run(experiment);
  const before = farm.jobs.length;
  raiseVersion(cross);
  await farm.run(experiment);
  expect(farm.jobs.slice(before).map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(["prepare", "align"]),
  );

  const compile = vi.spyOn(cross, "compile");
  onTestFinished(() => compile.mockRestore());
  expect(await predictWith(older)).toBe(older.text("submission.csv"));
  expect(compile.mock.calls.map(([, , version]) => version)).toEqual([cross.version - 1]);
});

test.each([
  { kind: cross, seed: 1 },
  { kind: clamp, seed: 2 },
])("a model from a later version of $kind.name is refused", async ({ kind, seed }) => {
  const restore = raiseVersion(kind);
  // New folds, because this process still has the other tests' folds cached, with their fitted transforms.
  const later = await new DirectFarm(scratch).run({ ...experiment, folds: { count: 2, seed } });
  restore();
  await expect(predictWith(later)).rejects.toThrow(`"${kind.name}" needs a newer foldfarm`);
});
