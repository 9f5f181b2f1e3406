import { expect, test } from "vitest";
import { withEngine } from "../../packages/learners/src/engines/engines.suite.ts";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { FEATURES, pick, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const train = writeCsv(scratch, "train.csv", pick(toyRows(100), ...FEATURES, "amount"));
const experimentOf = (member: object) => ({
  data: { train, target: "amount" },
  folds: { count: 2 },
  members: [member],
});

test("a learner that trains on one thread refuses more", async () => {
  const run = new DirectFarm(scratch).run(experimentOf({ learner: "linear", threads: 2 }));
  await expect(run).rejects.toThrow('"members[0].threads" is 2, but "linear" trains on one thread');
});

for (const [learner, retrained] of [
  ["catboost", 0],
  ["lightgbm", 2],
] as const) {
  await withEngine(learner, () => {
    test(`one thread is the default, and a second retrains ${retrained} cells`, async () => {
      const farm = new DirectFarm(scratch);
      const counts = [];
      for (const threads of [undefined, 1, 2]) {
        await farm.run(experimentOf({ learner, params: { rounds: 3 }, threads }));
        counts.push(farm.cellCount);
      }
      expect(counts).toEqual([2, 2, 2 + retrained]);
    });
  });
}
