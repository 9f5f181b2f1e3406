import { createRng } from "@foldfarm/core";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { FEATURES, pick, QUICK_GBDT, toyRows, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();

test("on a wide table, some members see only the telling columns, and boosters are coarse", async () => {
  const rng = createRng(1);
  const noise = () => Array.from({ length: 400 }, (_, at) => [`noise${at}`, rng.normal().toFixed(2)]);
  const rows = pick(toyRows(400), ...FEATURES, "size").map((row) => ({
    ...Object.fromEntries(noise()),
    ...row,
  }));
  const { summary, lock } = await new DirectFarm(scratch).run({
    data: { train: writeCsv(scratch, "wide.csv", rows), target: "size" },
    folds: { count: 2 },
    portfolio: { learners: ["gbdt", "linear"] },
  });
  const [screened, , whole] = summary.members;
  expect([screened.name, whole.name]).toEqual(["gbdt+screened", "linear+encoded"]);
  expect(lock.members?.[0]).toMatchObject({ params: { bins: 63, leaves: 8 } });
  expect(screened.score).toBeGreaterThan(Math.max(...summary.classes!.trainingShares) + 0.1);
});

test.each([[[]], [[{ targetEncode: { keepUpTo: 0 } }]]])(
  "under grouped folds, a category within the groups does not hide the features: %j",
  async (features) => {
    const patients = toyRows(240);
    const rows = patients.flatMap(({ id, a, amount }, at) =>
      Array.from({ length: 8 }, (_, visit) => ({
        patient: id,
        postcode: `p${at}`,
        a: Number(a) + Math.sin(at + 7 * visit) / 2,
        amount,
      })),
    );
    const data = { train: writeCsv(scratch, "visits.csv", rows), target: "amount" };
    const errorWith = async (drop: string[], own: object[]) => {
      const members = [{ ...QUICK_GBDT, features: own }];
      const run = await new DirectFarm(scratch).run({
        data: { ...data, drop },
        folds: { group: "patient" },
        members,
      });
      return run.summary.members[0].rawScore;
    };
    expect(await errorWith([], features)).toBeLessThan(1.08 * (await errorWith(["postcode"], [])));
  },
);

test("the portfolio saves one model of all rows for a learner whose models hold the rows", async () => {
  const data = {
    train: writeCsv(scratch, "held.csv", pick(toyRows(300), ...FEATURES, "amount")),
    target: "amount",
  };
  const modelsWith = async (refit) => {
    const run = await new DirectFarm(scratch).run({
      data,
      portfolio: { learners: ["knn", "linear"], refit },
      ensemble: { combiners: ["mean"], prune: 1 },
    });
    const { members } = JSON.parse(run.text("artifact/manifest.json"));
    return Object.fromEntries(members.map(({ learner, models }) => [learner, models.length]));
  };
  expect(await modelsWith(undefined)).toEqual({ knn: 1, linear: 5 });
  expect(await modelsWith(false)).toEqual({ knn: 5, linear: 5 });
});
