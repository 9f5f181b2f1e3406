import { InputError } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { VirtualFarm, type VirtualRun } from "../support/virtual-farm.ts";

const ROWS = 50_000;
const namesOf = ({ summary }: VirtualRun): string[] => summary.members.map(({ name }) => name);
const fitsOf = (farm: VirtualFarm) => farm.executions.filter(({ kind, isDone }) => kind === "fit" && isDone);

describe.each([
  [1, 60],
  [2, 120],
  [32, 120],
])("on %i slots, a budget of %i seconds", (slots, seconds) => {
  const farm = new VirtualFarm({ rows: ROWS, slots });
  const running = farm.run({ budget: `${seconds}s` });

  test("ends on time", async () => {
    expect((await running).seconds).toBeLessThanOrEqual(seconds);
  });

  test("keeps only members whose every cell has trained and predicted", async () => {
    const { summary } = await running;
    expect(summary.members.length).toBeGreaterThan(3);
    const blendStart = farm.executions.findLast(({ kind }) => kind === "blend")!.start;
    // A random variation may equal an earlier one, and then has no jobs of its own.
    for (const { name, seeds } of summary.members.filter(({ name }) => !name.includes("#"))) {
      const own = farm.executions.filter(
        ({ member, isDone, end }) => member === name && isDone && end <= blendStart,
      );
      for (const kind of ["fit", "predict"])
        expect(own.filter((each) => each.kind === kind).length).toBeGreaterThanOrEqual(5 * seeds);
    }
  });

  test("writes a lock that gives the same files on another farm, with no budget", async () => {
    const { lock, files } = await running;
    expect(lock.budget).toBeUndefined();
    expect((await new VirtualFarm({ rows: ROWS, slots: 3 }).run(lock)).files).toEqual(files);
  });
});

test("more time gives a lower loss", async () => {
  const lossWith = async (budget: string) =>
    (await new VirtualFarm({ rows: ROWS, slots: 2 }).run({ budget })).summary.score.crossFitted;
  expect(await lossWith("5m")).toBeLessThan(await lossWith("20s"));
});

test("a plan that restarts in mid-run keeps the journal's choices, trains no cell twice and ends on time", async () => {
  const farm = new VirtualFarm({ rows: ROWS, slots: 4 });
  expect(await farm.runUntil({ budget: "2m" }, 60)).toBeUndefined();
  const trained = new Set(fitsOf(farm).map(({ member }) => member));
  const run = await farm.run({ budget: "2m" });
  expect(namesOf(run)).toEqual(expect.arrayContaining([...trained]));
  expect(new Set(fitsOf(farm).map(({ key }) => key)).size).toBe(fitsOf(farm).length);
  expect(run.seconds).toBeLessThanOrEqual(120);
});

test("a plan that restarts after the run has chosen its members gives the same files, with no training", async () => {
  const farm = new VirtualFarm({ rows: ROWS, slots: 4 });
  const first = await farm.run({ budget: "1m" });
  const done = fitsOf(farm).length;
  farm.wait(3600);
  expect((await farm.run({ budget: "1m" })).files).toEqual(first.files);
  expect(fitsOf(farm)).toHaveLength(done);
});

test("a plan that restarts after its deadline blends the members that are in the store", async () => {
  const farm = new VirtualFarm({ rows: ROWS, slots: 4 });
  await farm.runUntil({ budget: "2m" }, 60);
  farm.wait(3600);
  const run = await farm.run({ budget: "2m" });
  expect(namesOf(run).length).toBeGreaterThan(3);
  expect(run.seconds).toBeLessThan(3660 + 15);
});

test("too short a budget is refused, with a length that is enough", async () => {
  const options = { rows: 500_000, slots: 1 };
  const error: unknown = await new VirtualFarm(options)
    .run({ budget: "12s" })
    .catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  const [, needed] = /too short for even the quickest member. It would need about (\d+)s/.exec(
    String(error),
  )!;
  expect(namesOf(await new VirtualFarm(options).run({ budget: `${needed}s` }))).not.toEqual([]);
});

test("the user's quickest members go first, and those that the deadline cuts off are named", async () => {
  const members = [{ learner: "realmlp", name: "slow", seeds: 50 }, { learner: "linear" }];
  const run = await new VirtualFarm({ rows: ROWS, slots: 1 }).run({ budget: "30s", members });
  expect(namesOf(run)).toEqual(["linear"]);
  expect(run.notes).toContain('The budget ran out before "slow" could finish.');
});

describe("on a table with reviews", () => {
  const runWith = async (settings: object) => {
    const farm = new VirtualFarm({ rows: ROWS, slots: 2, textLength: 300 });
    const run = await farm.run(settings);
    const learners = new Set(run.summary.members.map(({ learner }) => learner));
    return { ...run, learners, encoders: farm.executions.filter(({ kind }) => kind === "encodeText").length };
  };

  test("a budget trains the text learners, and the others on one encoder for each fold", async () => {
    const { seconds, learners, encoders } = await runWith({ budget: "4m" });
    expect(seconds).toBeLessThanOrEqual(240);
    expect([...learners]).toEqual(expect.arrayContaining(["gbdt", "sparse", "textcnn"]));
    // A stack adds one for each pair of folds.
    expect([5, 15]).toContain(encoders);
  });

  test("a budget that is too short for encoders leaves the text to sparse, and says so", async () => {
    const { seconds, learners, encoders, notes } = await runWith({ budget: "30s" });
    expect(seconds).toBeLessThanOrEqual(30);
    expect([encoders, learners.has("sparse")]).toEqual([0, true]);
    expect(notes).toContain("too short to make columns from the text");
  });

  test("the encoders are kept if no learner that reads text is allowed", async () => {
    expect((await runWith({ budget: "40s", portfolio: { learners: ["gbdt"] } })).encoders).toBe(5);
  });
});
