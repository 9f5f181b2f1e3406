import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRng } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { loadModel, predict } from "../../packages/foldfarm/src/index.ts";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { parseCsv, pick, QUICK_GBDT, type Row, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);

/** Synthetic. The noise of `y_1` is ten times as wide where `wide` is 1, and that of `y_2` where it is 0. */
function noisyRows(count: number, seed: number): Row[] {
  const rng = createRng(seed);
  return Array.from({ length: count }, (_, row) => {
    const [x, wide] = [rng.normal(), rng.below(2)];
    const [first, second] = [wide, 1 - wide].map((isWide) => x + (isWide ? 2 : 0.2) * rng.normal());
    return { id: `${seed}-${row}`, x, wide, y_1: first, y_2: second };
  });
}
const testRows = noisyRows(200, 2);
const data = {
  train: writeCsv(scratch, "train.csv", noisyRows(600, 1)),
  test: writeCsv(scratch, "test.csv", pick(testRows, "id", "x", "wide")),
  id: "id",
  target: "y_1..y_2",
};
const run = (members: object[], more = {}) =>
  farm.run({ data: { ...data, ...more }, metric: "gaussian_ll", folds: { count: 3 }, members });

/** The mean sigma where `wide` is 1, over that where it is 0. */
function widening(submission: string, column: string): number {
  const [narrow, wide] = [0, 1].map((flag) => {
    const own = parseCsv(submission).filter((_, row) => testRows[row].wide === flag);
    return own.reduce((sum, row) => sum + Number(row[column]), 0) / own.length;
  });
  return wide / narrow;
}

async function expectSigmasToFollowTheNoise(result: Awaited<ReturnType<typeof run>>) {
  const submission = result.text("submission.csv");
  expect(submission).toMatch(/^id,y_1,y_2,sigma_1,sigma_2\n/);
  expect(widening(submission, "sigma_1")).toBeGreaterThan(3);
  expect(widening(submission, "sigma_2")).toBeLessThan(1 / 3);
  expect(Math.abs(result.summary.intervals!.oneSigma - 0.683)).toBeLessThan(0.06);
  await predict(result.out, join(scratch, data.test), { out: join(result.out, "again.csv") });
  expect(readFileSync(join(result.out, "again.csv"), "utf8")).toBe(submission);
}

test("a booster's quantiles give sigmas, in the submission and from the saved model", async () => {
  const result = await run([QUICK_GBDT]);
  await expectSigmasToFollowTheNoise(result);
  const model = await loadModel(result.out);
  const [{ sigmas }] = await model.predict([testRows[0]]);
  expect(sigmas!.y_2).toBe(Number(parseCsv(result.text("submission.csv"))[0].sigma_2));
});

test("a member without a sigma gets the best constant one, and the run says so", async () => {
  const result = await run([{ learner: "linear" }]);
  expect(widening(result.text("submission.csv"), "sigma_1")).toBeCloseTo(1, 9);
  expect(result.notes).toMatch(/"linear" gives no sigma/);
});

test("a scale is learnt for each group of targets, and the values are kept", async () => {
  const result = await run([
    { learner: "linear" },
    { ...QUICK_GBDT, rescale: { member: "linear", groups: ["y_1", "y_2"] } },
  ]);
  await expectSigmasToFollowTheNoise(result);
  const [constant, scaled] = result.summary.members;
  expect(scaled.score).toBeGreaterThan(constant.score + 0.03);
  expect(scaled.metrics.rmse).toBeCloseTo(constant.metrics.rmse!, 6);
});

test("a scale multiplies the earlier member's own sigmas", async () => {
  const rescaled = {
    name: "rescaled",
    learner: "linear",
    rescale: { member: "gbdt" },
    features: [{ select: { columns: ["x"] } }],
  };
  const [own, scaled] = (await run([QUICK_GBDT, rescaled])).summary.members;
  expect(scaled.score).toBeCloseTo(own.score, 2);
});

test("a sample file places the sigmas", async () => {
  const sample = testRows.map(({ id }) => ({ y_2_sigma: 1, y_2: 0, id, y_1: 0, y_1_sigma: 1 }));
  const own = await run([QUICK_GBDT]);
  const placed = await run([QUICK_GBDT], { sampleSubmission: writeCsv(scratch, "sample.csv", sample) });
  const [{ id, y_1, y_2, sigma_1, sigma_2 }] = parseCsv(own.text("submission.csv"));
  expect(placed.text("submission.csv").split("\n", 2)).toEqual([
    "y_2_sigma,y_2,id,y_1,y_1_sigma",
    String([sigma_2, y_2, id, y_1, sigma_1]),
  ]);
});

test("an artifact's sigmas are imported, and a test side without them is refused", async () => {
  const first = await run([QUICK_GBDT]);
  expect(widening((await run([{ import: first.out }])).text("submission.csv"), "sigma_1")).toBeGreaterThan(3);
  const bare = writeCsv(scratch, "bare.csv", pick(testRows, "id", "y_1", "y_2"));
  await expect(run([{ import: first.out, test: bare }])).rejects.toThrow(/missing from its test predictions/);
});

test.each([
  [{ rescale: { member: "linear", groups: ["y_1"] } }, /must name each of the targets/],
  [{ rescale: { member: "linear" }, residual: "linear" }, /both "rescale" and "residual"/],
  [{ rescale: { member: "linaer" } }, /Did you mean "linear"/],
])("%j is refused", (settings, message) =>
  expect(run([{ learner: "linear" }, { ...QUICK_GBDT, ...settings }])).rejects.toThrow(message),
);

describe("sequences", () => {
  /** Synthetic. The truth is the base, off by a share that a scalar and the shape of `hint` decide. */
  function curves(count: number, seed: number): Row[] {
    const rng = createRng(seed);
    return Array.from({ length: count }, (_, id) => {
      const [level, x, tilt] = [1 + 9 * rng.uniform(), rng.normal(), rng.normal()];
      const steps = Array.from({ length: 8 }, (_, step) => {
        const hint = (tilt * (step - 3.5)) / 2;
        const y = level * (1 + 0.02 * (x + hint) + 0.002 * rng.normal());
        return Object.entries({ base: level, hint, y }).map(([name, value]) => [
          `${name}_${step + 1}`,
          value,
        ]);
      });
      return { id, x, ...Object.fromEntries(steps.flat()) };
    });
  }
  const [whole, other] = curves(2, 2);
  const sequenceData = {
    train: writeCsv(scratch, "curves.csv", curves(120, 1)),
    test: writeCsv(scratch, "curves-test.csv", [whole, { ...other, base_1: "" }]),
    target: "y_1..y_8",
  };

  test("a network corrects a base, and a missing base gets the target's deviation as its sigma", async () => {
    const residual = { columns: "base_1..base_8", relative: true };
    const params = { architecture: "mlp", epochs: 25, perturbation: 0 };
    const result = await run(
      [
        { learner: "sequence", params: { epochs: 0 }, residual },
        { learner: "sequence", params, residual },
      ],
      sequenceData,
    );
    const [base, network] = result.summary.members.map(({ metrics }) => metrics.rmse!);
    const squares = curves(120, 1).map((row) => (Number(row.y_4) - Number(row.base_4)) ** 2);
    expect(base).toBeGreaterThan(Math.sqrt(squares.reduce((sum, square) => sum + square) / 120));
    expect(network).toBeLessThan(base / 3);
    const [seen, blank] = parseCsv(result.text("submission.csv"));
    expect(Number(seen.sigma_1)).toBeLessThan(0.3);
    expect(Number(blank.sigma_1)).toBeGreaterThan(1.5);
  }, 120_000);
});
