import { InputError, type LearnerMember } from "@foldfarm/core";
import type { Job } from "@foldfarm/formats";
import { describe, expect, test } from "vitest";
import { VirtualFarm, type VirtualRun } from "../support/virtual-farm.ts";

const ROWS = 50_000;
const namesOf = ({ summary }: VirtualRun): string[] => summary.members.map(({ name }) => name);
const fitsOf = (farm: VirtualFarm) => farm.executions.filter(({ kind, isDone }) => kind === "fit" && isDone);

describe.each([
  [1, 60],
  [2, 120],
  [32, 30],
])("on %i slots, a budget of %i seconds", (slots, seconds) => {
  const farm = new VirtualFarm({ rows: ROWS, slots });
  const running = farm.run({ budget: `${seconds}s` });

  test("ends on time", async () => {
    expect((await running).seconds).toBeLessThanOrEqual(seconds);
  });

  test("keeps only members whose every cell has trained and predicted", async () => {
    const { summary, lock } = await running;
    expect(summary.members.length).toBeGreaterThan(3);
    const blendStart = farm.executions.findLast(({ kind }) => kind === "blend")!.start;
    for (const { name, seeds } of summary.members) {
      const own = farm.executions.filter(
        ({ member, isDone, end }) => member === name && isDone && end <= blendStart,
      );
      const countOf = (kind) => own.filter((each) => each.kind === kind).length;
      const { refit } = lock.members.find((member) => member.name === name);
      expect(countOf("fit")).toBeGreaterThanOrEqual((refit ? 6 : 5) * seeds);
      expect(countOf("predict")).toBeGreaterThanOrEqual((refit === true ? 1 : 5) * seeds);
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
  const choices = [...farm.choices];
  // The least useful variations are left out of a long run's blend, but no preset that went beyond its tryout is.
  const cells = fitsOf(farm).map(({ member }) => member!);
  const trained = cells.filter((name, at) => !name.includes("#") && cells.indexOf(name) < at);
  const run = await farm.run({ budget: "2m" });
  expect([...farm.choices].slice(0, choices.length)).toEqual(choices);
  expect(namesOf(run)).toEqual(expect.arrayContaining(trained));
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

describe("on a table that is large for its budget", () => {
  const options = { rows: 500_000, slots: 2 };
  const settings = { budget: "4m" };
  const farm = new VirtualFarm(options);
  const running = farm.run(settings);
  const cellsOf = (name: string) => fitsOf(farm).filter(({ member }) => member === name).length;

  test("only the first scout trains more than one fold", async () => {
    await running;
    const scouts = fitsOf(farm).flatMap(({ member }) => (member!.startsWith("gbdt-quick") ? member! : []));
    expect([...new Set(scouts)].map(cellsOf)).toEqual([5, 1, 1, 1]);
  });

  test("the slots stay busy to the end", async () => {
    const { seconds } = await running;
    expect(seconds).toBeLessThanOrEqual(240);
    expect(farm.busySeconds / (options.slots * 240)).toBeGreaterThan(0.85);
  });

  test("a restart makes the same choices after tryouts, and trains nothing", async () => {
    const { files } = await running;
    const done = fitsOf(farm).length;
    expect((await farm.run(settings)).files).toEqual(files);
    expect(fitsOf(farm)).toHaveLength(done);
  });

  test("the members of a learner that is far behind get one fold each", async () => {
    const poor = new VirtualFarm({ ...options, poorLearner: "realmlp" });
    const run = await poor.run({ budget: "10m" });
    const cells = fitsOf(poor).flatMap(({ member }) => (member!.startsWith("realmlp") ? member : []));
    expect(cells).toEqual([...new Set(cells)]);
    expect(run.notes).toMatch(/Stopped after a tryout.*"realmlp/);
  });

  test("a booster that would not finish in time trains at a higher rate", async () => {
    const rateOf = async (budget: string) => {
      const { lock } = await new VirtualFarm(options).run({ budget, portfolio: { learners: ["gbdt"] } });
      const first = lock.members!.find((member) => "learner" in member && /^gbdt(\+|$)/.test(member.name!));
      return (first as LearnerMember).params.learningRate as number;
    };
    expect(await rateOf("45s")).toBeGreaterThan(await rateOf("3m"));
  });
});

test.each([
  [10, 1500, { budget: "1m" }],
  [5, 1500, { budget: "20s" }],
  [5, 3000, { budget: "1m" }],
  [5, 1500, { budget: "1m", folds: { shuffle: true, count: 5 } }],
  [5, 1500, { budget: "1m", members: [{ learner: "linear" }] }],
])("there are %i folds for %i rows with %j, and the lock says so", async (folds, rows, settings) => {
  const farm = new VirtualFarm({ rows, slots: 1 });
  const { lock } = await farm.run({ ...settings, portfolio: { learners: ["linear"] } });
  expect(lock.folds.count).toBe(folds);
  // With the usual folds, a member of the portfolio also trains a model of all rows.
  const last = fitsOf(farm).at(-1)!.member;
  expect(fitsOf(farm).filter(({ member }) => member === last)).toHaveLength(folds === 5 ? 6 : 10);
});

describe("on a large farm", () => {
  const options = { rows: 500_000, slots: 64 };

  test("a budget keeps the slots busy, scouts at once, stacks, and seldom writes to the journal", async () => {
    const farm = new VirtualFarm(options);
    const { seconds } = await farm.run({ budget: "5m" });
    expect(seconds).toBeLessThanOrEqual(300);
    expect(farm.busySeconds / (options.slots * seconds)).toBeGreaterThan(0.85);
    const scouts = fitsOf(farm).filter(({ member }) => member!.startsWith("gbdt-quick"));
    expect(Math.max(...scouts.map(({ start }) => start))).toBeLessThan(
      Math.min(...scouts.map(({ end }) => end)),
    );
    expect(fitsOf(farm).some(({ member }) => member!.startsWith("stack"))).toBe(true);
    expect(farm.choices.size).toBeLessThan(new Set(fitsOf(farm).map(({ member }) => member)).size / 2);
  });

  test("workers that join get work, and the run ends on time when they leave", async () => {
    const farm = new VirtualFarm({
      ...options,
      slots: (seconds) => (seconds > 100 && seconds < 200 ? 64 : 4),
    });
    expect((await farm.run({ budget: "5m" })).seconds).toBeLessThanOrEqual(300);
    expect(
      farm.executions.filter(({ role, start, end }) => role === "worker" && start <= 150 && end > 150),
    ).toHaveLength(64);
  });
});

test.each([false, true])(
  "when more would not help, a run stacks, ends early and says so (noise: %s)",
  async (isNoise) => {
    const farm = new VirtualFarm({ rows: 3000, comparedRows: 300, slots: 4, isNoise });
    const run = await farm.run({ budget: "4h", portfolio: { learners: ["gbdt", "linear"], seeds: 1 } });
    expect(run.seconds).toBeLessThan(600);
    expect(run.notes).toContain("More time or workers would not help.");
    expect(fitsOf(farm).some(({ member }) => member!.startsWith("stack"))).toBe(true);
    // Only a table with signal gets a search beyond the random variations.
    expect(namesOf(run).some((name) => name.startsWith("gbdt#25"))).toBe(!isNoise);
  },
);

test("members keep their finished seeds when every further seed fails", async () => {
  const fails = ({ kind, params }: Job) => kind === "fit" && (params as { seed: number }).seed > 0;
  const settings = { budget: "2m", portfolio: { learners: ["realmlp"] } };
  const farm = new VirtualFarm({ rows: ROWS, slots: 2, fails });
  const run = await farm.run(settings);
  const [, name] = /A further seed of "(.+?)" failed/.exec(run.notes)!;
  expect(run.summary.members).toContainEqual(expect.objectContaining({ name, seeds: 1 }));
  expect(run.summary.failedMembers).toEqual([]);
  expect((await farm.run(settings)).files).toEqual(run.files);
});

test("a journal that names one member in each choice, as release 0.1.0 wrote it, is replayed", async () => {
  const first = new VirtualFarm({ rows: ROWS, slots: 2 });
  const { files } = await first.run({ budget: "30s" });
  const second = new VirtualFarm({ rows: ROWS, slots: 2 });
  const members = [...first.choices].flatMap(([name, value]) => (name.startsWith("admit") ? value : []));
  members.forEach((member, index) => second.choices.set(`admit ${index}`, member));
  second.choices.set("roster", first.choices.get("roster"));
  expect((await second.run({ budget: "30s" })).files).toEqual(files);
});
