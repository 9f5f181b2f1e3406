import { join } from "node:path";
import { mean, type Rng } from "@foldfarm/core";
import { readColumns } from "@foldfarm/data";
import type { Explanation } from "@foldfarm/formats";
import { explainFile, loadModel, predictFile, type Reasons } from "@foldfarm/serving";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { near } from "../support/near.ts";
import { dateOf, shop } from "../support/shop.ts";
import { drawRows, pick, QUICK_GBDT, type Row, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);
let files = 0;

const save = (rows: Row[]): string => join(scratch, writeCsv(scratch, `rows${files++}.csv`, rows));
const namesOf = ({ importance }: Explanation): string[] => importance.map(({ name }) => name);
const importanceOf = ({ importance }: Explanation, wanted: string) =>
  importance.find(({ name }) => name === wanted)!.importance;
const totalOf = ({ base, contributions, rest }: Reasons): number =>
  contributions.reduce((sum, { contribution }) => sum + contribution, base + rest);
const byName = ({ contributions }: Reasons) =>
  Object.fromEntries(contributions.map(({ name, contribution }) => [name, contribution]));

function train(rows: Row[], rest: object, data: object = {}) {
  return farm.run({
    data: { train: save(rows), target: "y", ...data },
    folds: { count: 3, shuffle: true },
    ...rest,
  });
}

describe("a straight line", () => {
  const SLOPES = { big: 3, small: -1, idle: 0 };
  const line = (rng: Rng): Row => {
    const [big, small, idle] = [rng.uniform(), rng.uniform(), rng.uniform()];
    return { idle, small, big, y: 10 + SLOPES.big * big + SLOPES.small * small };
  };
  const [known, fresh] = [drawRows(400, 1, line), drawRows(600, 2, line)];
  const run = train(known, { members: [{ learner: "linear", params: { l2: 1e-6 } }] });

  test("has the importances that its slopes imply, with labels and without", async () => {
    const { out } = await run;
    const labelled = await explainFile(out, save(fresh));
    expect(labelled).toMatchObject({ rows: 600, metric: "rmse", outputs: ["y"] });
    expect(namesOf(labelled)).toEqual(["big", "small", "idle"]);
    // Two uniform values differ by 1/√6 in root mean square, and by 1/3 on average.
    expect(importanceOf(labelled, "big")).toSatisfy(near(3 / Math.sqrt(6), 0.08));
    const blank = await explainFile(out, save(fresh.map((row) => ({ ...row, y: "" }))));
    expect(blank).toEqual(await explainFile(out, save(pick(fresh, "idle", "small", "big"))));
    expect(blank.metric).toBeUndefined();
    expect(importanceOf(blank, "big")).toSatisfy(near(1, 0.08));
    expect(importanceOf(blank, "idle")).toBeLessThan(0.01);
  });

  test("is explained on its labelled rows only, and alike from a file and from records", async () => {
    const { out } = await run;
    const rows = fresh.map((row, at) => (at % 3 === 0 ? row : { ...row, y: "" }));
    const explanation = await explainFile(out, save(rows));
    expect(explanation.rows).toBe(200);
    expect(await (await loadModel(out)).explain(rows)).toEqual(explanation);
  });

  test("is explained on rows of weight 0 as if they had no label", async () => {
    const weighed = (weightOf: (at: number) => number) =>
      known.map((row, at) => ({ ...row, w: weightOf(at) }));
    const { out } = await train(
      weighed(() => 1),
      { members: [{ learner: "linear" }] },
      { weight: "w" },
    );
    expect(await explainFile(out, save(weighed((at) => at % 2)))).toMatchObject({
      rows: 200,
      metric: "rmse",
    });
    const weightless = await explainFile(out, save(weighed(() => 0)));
    expect(weightless.metric).toBeUndefined();
    expect(importanceOf(weightless, "big")).toSatisfy(near(1, 0.1));
  });

  test("has a dependence plot with its slope, in the report too", async () => {
    const { out, insights } = await run;
    const fromOneRow = await (await loadModel(out)).explain(pick(fresh.slice(0, 1), "idle", "small", "big"));
    for (const { dependence } of [await explainFile(out, save(fresh)), insights.explanation!, fromOneRow]) {
      const { points } = dependence.find(({ name }) => name === "big")!;
      const [from, to] = [points[2], points[17]];
      expect((to.predictions[0] - from.predictions[0]) / (Number(to.value) - Number(from.value))).toSatisfy(
        near(3, 0.08),
      );
    }
  });

  test("credits each column with its slope times its distance from the background's mean", async () => {
    const { out } = await run;
    const others = drawRows(37, 3, line);
    for (const [rows, background] of [[known], [others, save(others)]] as const) {
      const model = await loadModel(out, { background });
      for (const [at, { reasons }] of (await model.predict(fresh.slice(0, 5), { reasons: 3 })).entries()) {
        for (const [name, slope] of Object.entries(SLOPES)) {
          const distance = Number(fresh[at][name]) - mean(rows.map((row) => Number(row[name])));
          expect(byName(reasons![0])[name]).toBeCloseTo(slope * distance, 2);
        }
      }
    }
  });

  test.each([0, -1, 1.5])("refuses %f reasons", async (reasons) => {
    await expect((await loadModel((await run).out)).predict(fresh, { reasons })).rejects.toThrow(
      /whole number from 1/,
    );
  });
});

describe("a blend with dates, text, recipes, transforms and a stack", () => {
  const row = (rng: Rng): Row => {
    const [day, isAngry, paid, due] = [rng.below(700), rng.below(2), rng.normal(), rng.normal()];
    const words = Array.from({ length: 8 }, () => `word${rng.below(40)}`).join(" ");
    const odds = 3 * +(day % 7 >= 5) + 3 * isAngry + 1.5 * (paid - due) - 2.4;
    return {
      noise: rng.normal(),
      shop: `shop ${rng.below(4)}`,
      when: dateOf(day),
      note: `${words} ${isAngry ? "awful service" : "fine service"}`,
      paid,
      due,
      y: rng.uniform() < 1 / (1 + Math.exp(-odds)) ? "yes" : "no",
    };
  };
  const members = [
    { name: "trees", ...QUICK_GBDT, features: [{ targetEncode: {} }] },
    { name: "top", learner: "linear", stack: ["trees"] },
  ];
  const settings = {
    metric: "roc_auc",
    features: [{ sql: { gap: "paid - due" } }],
    ensemble: { combiners: ["mean"], prune: 1 },
  };
  const run = train(
    drawRows(900, 1, row),
    { ...settings, members },
    { drop: ["paid", "due"], types: { note: "text" } },
  );
  const fresh = drawRows(200, 2, row);

  test("is explained in the user's own columns", async () => {
    const explanation = await explainFile((await run).out, save(fresh));
    expect(namesOf(explanation).slice(0, 4).sort()).toEqual(["due", "note", "paid", "when"]);
    expect(namesOf(explanation).slice(4).sort()).toEqual(["noise", "shop"]);
    const kinds = Object.fromEntries(explanation.dependence.map(({ name, kind }) => [name, kind]));
    expect(kinds).toEqual({ due: "number", paid: "number", noise: "number", when: "date", shop: "category" });
  });

  test("gives reasons that add up, whatever other rows come with a row", async () => {
    const { out } = await run;
    const rows = fresh.slice(0, 70);
    const together = await (await loadModel(out)).predict(rows, { reasons: 6 });
    for (const [at, { reasons, probabilities }] of together.entries()) {
      expect(totalOf(reasons![0])).toBeCloseTo(probabilities!.yes, 12);
      expect(reasons![0].rest).toBeCloseTo(0, 12);
      expect(byName(reasons![0]).note > 0).toBe(String(rows[at].note).includes("awful"));
    }
    expect(await (await loadModel(out)).predict([rows[66]], { reasons: 6 })).toEqual([together[66]]);

    const path = join(out, "reasons.csv");
    await predictFile(out, save([rows[3], rows[66]]), { out: path, reasons: 1 });
    const written = Object.fromEntries(
      (await readColumns({ path, name: "reasons.csv" })).map(({ name, values }) => [name, values[1]]),
    );
    const [{ name, contribution }] = together[66].reasons![0].contributions;
    expect(written).toMatchObject({ reasons_for: "yes", reason_1: name, contribution_1: contribution });
    const parts = [written.base_value, written.contribution_1, written.contribution_rest] as number[];
    expect(parts[0] + parts[1] + parts[2]).toBeCloseTo(written.probability_yes as number, 12);
  });
});

test("a related table's aggregates count as the column that they come from", async () => {
  const { customers, orders, regions } = shop(500);
  const tables = [
    { file: join(scratch, writeCsv(scratch, "orders.csv", orders)), key: "customer", time: "placed" },
    { file: join(scratch, writeCsv(scratch, "regions.csv", regions)), key: "region" },
  ];
  const { out } = await train(
    customers.slice(0, 400),
    { metric: "roc_auc", members: [QUICK_GBDT] },
    { target: "left", tables },
  );
  const explanation = await explainFile(out, save(customers.slice(400)), { tables });
  expect(namesOf(explanation)[0]).toBe("orders.kind");
  expect(namesOf(explanation)).toEqual(
    expect.arrayContaining(["orders", "orders.amount", "orders.placed", "regions.people"]),
  );
  expect(namesOf(explanation).filter((name) => name.includes("("))).toEqual([]);
  expect(explanation.dependence[0].aggregate).toContain("complaint");
});

test("each of several targets has its own reasons, through a member's own recipe", async () => {
  const row = (rng: Rng): Row => {
    const [a, b] = [rng.normal(), rng.normal()];
    return { a, b, first: 5 * a, second: 100 * b };
  };
  const members = [
    { learner: "linear" },
    { name: "cubed", learner: "linear", features: [{ sql: { cube: "a * a * a" } }] },
  ];
  const { out } = await train(
    drawRows(200, 1, row),
    { members, ensemble: { combiners: ["mean"], prune: 1 } },
    { target: ["first", "second"] },
  );
  const path = join(out, "reasons.parquet");
  await predictFile(out, save([{ a: 1, b: 1 }]), { out: path, reasons: 1 });
  const written = Object.fromEntries(
    (await readColumns({ path, name: "reasons.parquet" })).map(({ name, values }) => [name, values[0]]),
  );
  expect(written).toMatchObject({ reason_1_first: "a", reason_1_second: "b" });
});
