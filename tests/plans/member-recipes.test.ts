import { loadModel } from "@foldfarm/serving";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { FEATURES, parseCsv, pick, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);
const later = pick(toyRows(20, 1), ...FEATURES);
const data = {
  train: writeCsv(scratch, "train.csv", pick(toyRows(600), ...FEATURES, "amount")),
  test: writeCsv(scratch, "test.csv", later),
  target: "amount",
};
/** The toy target has a term in the size of `b`, which a linear model cannot make for itself. */
const SIZE = { sql: { size: "abs(b)" } };
const members = [
  { name: "plain", learner: "linear" },
  { name: "size", learner: "linear", features: [SIZE] },
  { name: "useless", learner: "linear", features: [{ sql: { squared: "noise * noise" } }] },
  { name: "both", learner: "linear", features: [SIZE, { select: ["size", "colour"] }] },
];

test("one run says which of its members' features helped", async () => {
  const { summary } = await farm.run({ data, members });
  expect(summary.ideas).toMatchObject([
    { member: "size", baseline: "plain", outcome: "helped" },
    { member: "useless", baseline: "plain", outcome: "unclear" },
    { member: "both", baseline: "size", outcome: "hurt" },
  ]);
  const [plain, size] = summary.members;
  expect(summary.ideas![0].difference).toBeCloseTo(size.score - plain.score, 10);
});

test("a member's recipes train the cells of a run that has them for all, and its lock replays them", async () => {
  const { lock } = await farm.run({ data, members });
  const cells = farm.cellCount;
  await farm.run({ data, features: [SIZE], members: [{ learner: "linear" }] });
  await farm.run(lock);
  expect(farm.cellCount).toBe(cells);
});

test("the saved model applies each member's recipes, also under a stack", async () => {
  const stacked = { learner: "linear", stack: ["size"], features: [{ sql: { twice: "2 * a" } }] };
  const { out, text } = await farm.run({
    data,
    members: [...members.slice(0, 2), stacked],
    ensemble: { combiners: ["mean"] },
  });
  const predictions = await (await loadModel(out)).predict(later);
  parseCsv(text("submission.csv")).forEach(({ amount }, row) =>
    expect(predictions[row].values!.amount).toBeCloseTo(Number(amount), 5),
  );
});

test("a leak that only a member's recipe brings in is found", async () => {
  const rows = toyRows(600).map((row) => ({
    ...pick([row], ...FEATURES, "amount")[0],
    paid: 2 * Number(row.amount),
  }));
  const { summary, findings } = await farm.run({
    data: { train: writeCsv(scratch, "leaky.csv", rows), target: "amount", drop: ["paid"] },
    members: [members[0], { learner: "linear", features: [{ sql: { half: "paid / 2" } }] }],
  });
  expect(findings).toContainEqual(expect.objectContaining({ code: "likely-leak", columns: ["half"] }));
  expect(summary.members.map((member) => member.findings?.length)).toEqual([0, 1]);
});

test("a fault in a member's recipe is placed where the user wrote it", async () => {
  const run = (features: object[]) =>
    farm.run({ data, features: [SIZE], members: [{ learner: "linear", features }] });
  await expect(run([{ sql: { twice: "2 * amount" } }])).rejects.toThrow(
    /"members\[0\].features\[0\].sql".*the target/,
  );
  await expect(run([{ standardize: {} }, { sql: { twice: "2 * a" } }])).rejects.toThrow(
    /features\[1\]" is a recipe/,
  );
});
