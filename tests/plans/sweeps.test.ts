import { learners } from "@foldfarm/learners";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { FEATURES, pick, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);
const data = {
  train: writeCsv(scratch, "train.csv", pick(toyRows(600), ...FEATURES, "amount")),
  target: "amount",
};
const space = { neighbours: { from: 1, to: 400, log: true, integer: true } };
const sweepOf = (sweep: object, learner = "knn", params = {}) => ({
  data,
  members: [{ learner, params, sweep }],
});
const trialsOf = ({ summary }) => summary.sweeps[0].trials.map(({ seconds: _, ...trial }) => trial);

test("a sweep is the same in any order of jobs, repeats no trial, and can be extended", async () => {
  const short = await farm.run(sweepOf({ trials: 11, space }));
  const cells = farm.cellCount;
  const long = await farm.run(sweepOf({ trials: 18, space }));
  expect(trialsOf(long).slice(0, 11)).toEqual(trialsOf(short));
  expect(farm.cellCount - cells).toBeLessThanOrEqual(7 * 5);
  expect(new Set(trialsOf(long).map(({ params }) => params.neighbours)).size).toBe(18);

  const shuffled = await new DirectFarm(scratch).run(sweepOf({ trials: 18, space }), { shuffle: true });
  expect([trialsOf(shuffled), shuffled.files]).toEqual([trialsOf(long), long.files]);
});

test("pruning saves cells and keeps the best trial, and every finished trial is a candidate", async () => {
  const grid = { method: "grid", space: { neighbours: { choose: [15, 1, 400, 10, 200, 2, 300] } } };
  const own = new DirectFarm(scratch);
  const pruned = await own.run(sweepOf(grid));
  expect(own.cellCount).toBeLessThan(0.6 * 7 * 5);
  const whole = await own.run(sweepOf({ ...grid, prune: false }));
  const best = (run) => trialsOf(run).toSorted((a, b) => a.loss - b.loss)[0];
  expect(best(pruned).params).toEqual(best(whole).params);
  const finished = trialsOf(pruned).filter(({ state }) => state === "finished");
  expect(pruned.summary.members.map(({ name }) => name)).toEqual(finished.map(({ name }) => name));
  expect((await own.run(pruned.lock)).files).toEqual(pruned.files);
});

test("a conditional parameter appears only where its condition holds, and a small space is used up", async () => {
  const conditional = {
    kernel: { choose: ["linear", "rbf"] },
    landmarks: { choose: [20, 40], when: { kernel: "rbf" } },
  };
  for (const method of ["grid", "tpe"]) {
    const run = await farm.run(sweepOf({ method, trials: 30, space: conditional }, "svm"));
    expect(
      trialsOf(run)
        .map(({ params }) => JSON.stringify(params))
        .sort(),
    ).toEqual(['{"kernel":"linear"}', '{"kernel":"rbf","landmarks":20}', '{"kernel":"rbf","landmarks":40}']);
  }
});

test("ranking by the blend keeps a weaker trial that errs differently", async () => {
  const grid = { method: "grid", space: { kernel: { choose: ["rbf", "linear"] } } };
  const experiment = (rank: string) => sweepOf({ ...grid, rank }, "svm", { landmarks: 8, gamma: 0.5 });
  const [byLoss, byBlend] = await Promise.all(["loss", "blend"].map((rank) => farm.run(experiment(rank))));
  expect(trialsOf(byBlend)[1]).toMatchObject({ state: "finished" });
  expect(trialsOf(byBlend)[1].gain).toBeGreaterThan(0);
  expect(byBlend.summary.score.crossFitted).toBeLessThanOrEqual(byLoss.summary.score.crossFitted);
});

test("a space that leaves what the learner accepts is refused before any work", async () => {
  const jobs = farm.jobs.length;
  await expect(farm.run(sweepOf({ space: { neighbors: space.neighbours } }))).rejects.toThrow(
    /Did you mean "neighbours"/,
  );
  await expect(farm.run(sweepOf({ space: { neighbours: { from: 1, to: 9 } } }))).rejects.toThrow(
    /neighbours" cannot be 3.96/,
  );
  expect(farm.jobs.length).toBe(jobs);
});

test.each(learners.filter(({ space }) => space))(
  "$name has a default space within its own limits",
  async (spec) => {
    const { checkSweep } = await import("../../packages/plan/src/sweep/space.ts");
    const member = { learner: spec.name, params: {}, sweep: { method: "tpe" } };
    expect(checkSweep(member as never, spec, "member", ({ params }) => spec.params.parse(params))).toBe(20);
  },
);

test("with `sample`, hopeless trials stop before any full cell, and the best trial is kept", async () => {
  const grid = { method: "grid", space: { neighbours: { choose: [15, 400, 10, 300] } } };
  const own = new DirectFarm(scratch);
  const sampled = await own.run(sweepOf({ ...grid, sample: 0.5 }));
  expect(trialsOf(sampled).map(({ state }) => state)).toEqual(["finished", "pruned", "finished", "pruned"]);
  expect(own.cellCount).toBe(2 * 5);
});
