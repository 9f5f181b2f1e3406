import type { Job } from "@foldfarm/formats";
import { findLearner } from "@foldfarm/learners";
import { describe, expect, test } from "vitest";
import { VirtualFarm, type VirtualFarmOptions, type VirtualRun } from "../support/virtual-farm.ts";

const TABLE = { rows: 50_000, comparedRows: 5000 };
const sweepOf = (sweep: object) => ({ members: [{ learner: "gbdt", sweep }] });
const trialsOf = ({ summary }: VirtualRun) => summary.sweeps[0].trials;
const fitKeys = (farm: VirtualFarm) =>
  farm.executions.filter(({ kind }) => kind === "fit").map(({ key }) => key);

async function sweepOn(
  slots: VirtualFarmOptions["slots"],
  sweep: object,
  more: Partial<VirtualFarmOptions> = {},
) {
  const farm = new VirtualFarm({ ...TABLE, slots, ...more });
  return { farm, run: await farm.run(sweepOf(sweep)) };
}

describe.each([
  { trials: 45 },
  { trials: 80, batch: 64 },
  { trials: 20, rank: "blend" },
  { trials: 20, method: "random", sample: 0.3 },
])("%j", (sweep) => {
  test("gives the same trials and files on any farm, and trains no spare fold on two slots", async () => {
    const one = await sweepOn(1, sweep);
    expect(new Set(trialsOf(one.run).map(({ state }) => state))).toContain("pruned");
    for (const slots of [2, 100, (seconds: number) => 1 + 30 * (Math.floor(seconds) % 2)]) {
      const { farm, run } = await sweepOn(slots, sweep);
      expect([trialsOf(run), run.files]).toEqual([trialsOf(one.run), one.run.files]);
      if (slots === 2) expect(fitKeys(farm).sort()).toEqual(fitKeys(one.farm).sort());
      if (slots === 100) expect(fitKeys(farm).length).toBeGreaterThan(fitKeys(one.farm).length);
    }
  });
});

test("64 trials of 3 s cells on 24 slots take under a minute", async () => {
  expect((await sweepOn(24, { trials: 64 }, { cellSeconds: 3 })).run.seconds).toBeLessThan(60);
});

test("a wide sweep leaves out the slowest learning rates of the default space, and none of a stated one", async () => {
  const slowest = async (more: object) => {
    const { farm } = await sweepOn(8, { trials: 64, batch: 64, ...more });
    return Math.max(...farm.executions.map(({ start, end }) => end - start));
  };
  expect(await slowest({})).toBeLessThan(await slowest({ space: findLearner("gbdt")!.space }));
});

test.each([{ trials: 20 }, { trials: 80, batch: 64 }])(
  "a fold that fails counts only if its trial needs it: %j",
  async (sweep) => {
    const fails = ({ kind, inputs, params }: Job) =>
      kind === "fit" &&
      (inputs as { fold: string }).fold === "fold4" &&
      (params as { params: { leaves: number } }).params.leaves < 25;
    const [one, many] = [await sweepOn(1, sweep, { fails }), await sweepOn(200, sweep, { fails })];
    expect(many.farm.executions.filter(({ isDone }) => !isDone).length).toBeGreaterThan(
      one.farm.executions.filter(({ isDone }) => !isDone).length,
    );
    expect(trialsOf(many.run)).toEqual(trialsOf(one.run));
  },
);

test.each([
  [{ trials: 41 }, { trials: 60 }],
  [
    { trials: 75, batch: 64 },
    { trials: 85, batch: 64 },
  ],
  [
    { trials: 20, batch: 8 },
    { trials: 45, batch: 8 },
  ],
])("the sweep %j is the start of %j", async (short, long) => {
  const [first, second] = [await sweepOn(8, short), await sweepOn(8, long)];
  expect(trialsOf(second.run).slice(0, short.trials)).toEqual(trialsOf(first.run));
});

test("where nothing beats chance, a sweep prunes nothing and draws as a random one does", async () => {
  const [tpe, random] = [
    await sweepOn(8, { trials: 16 }, { isNoise: true }),
    await sweepOn(8, { trials: 16, method: "random" }, { isNoise: true }),
  ];
  expect(trialsOf(tpe.run).map(({ params, state }) => [params, state])).toEqual(
    trialsOf(random.run).map(({ params }) => [params, "finished"]),
  );
});

test("a sweep with a time limit ends then, and a restart keeps the same trials", async () => {
  const { farm, run } = await sweepOn(8, { budget: "20s" });
  expect(trialsOf(run).length).toBeGreaterThan(20);
  expect(
    Math.max(...farm.executions.filter(({ kind }) => kind === "fit").map(({ end }) => end)),
  ).toBeLessThan(21);
  const again = await farm.run(sweepOf({ budget: "20s" }));
  expect([trialsOf(again), again.files]).toEqual([trialsOf(run), run.files]);
});

test("a run's budget cuts a sweep short, and keeps its finished trials", async () => {
  const run = await new VirtualFarm({ ...TABLE, slots: 2 }).run({
    ...sweepOf({ trials: 200 }),
    budget: "60s",
  });
  expect(run.seconds).toBeLessThanOrEqual(60);
  expect(run.summary.members.length).toBeGreaterThan(1);
  expect(trialsOf(run).length).toBeGreaterThanOrEqual(run.summary.members.length);
});
