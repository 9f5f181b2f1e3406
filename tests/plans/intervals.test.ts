import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { createRng, mean, type Rng } from "@foldfarm/core";
import { readColumns } from "@foldfarm/data";
import { loadModel, predictFile } from "@foldfarm/serving";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { near } from "../support/near.ts";
import { drawRows, type Row, writeCsv } from "../support/tables.ts";

const scratch = scratchFolder();
const farm = new DirectFarm(scratch);
let files = 0;

const save = (rows: Row[]): string => writeCsv(scratch, `rows${files++}.csv`, rows);

function train(rows: Row[], data: object = {}, rest: object = {}) {
  const members = [{ learner: "linear" }];
  return farm.run({
    data: { train: save(rows), target: "y", ...data },
    folds: { shuffle: true },
    members,
    ...rest,
  });
}

async function intervalsOf(out: string, rows: Row[], interval = 0.9, target = "y") {
  const model = await loadModel(out);
  const predicted = await model.predict(rows, { interval });
  await model.close();
  return predicted.map(({ values, intervals }, at) => {
    const { lower, upper } = intervals![target];
    const truth = rows[at][target] as number;
    const covered = +(lower <= truth && truth <= upper);
    return { row: rows[at], value: values![target], lower, upper, width: upper - lower, covered };
  });
}

type Found = Awaited<ReturnType<typeof intervalsOf>>;
const coverage = (found: Found): number => mean(found.map(({ covered }) => covered));
const width = (found: Found): number => mean(found.map((each) => each.width));

/** The noise depends on a column that says nothing about the mean. */
function noisy(rng: Rng): Row {
  const [x, loud] = [rng.normal(), rng.below(2)];
  return { x, loud, y: 3 * x + (loud ? 2 : 0.4) * rng.normal() };
}

describe("intervals", () => {
  const run = train(drawRows(2000, 1, noisy));
  const fresh = drawRows(3000, 2, noisy);

  test.each([0.5, 0.9, 0.99])("at %f cover that share of new rows", async (level) => {
    const found = await intervalsOf((await run).out, fresh, level);
    // Both the rows that calibrate and the rows that check are samples.
    const standardError = Math.sqrt(level * (1 - level) * (1 / 2000 + 1 / fresh.length));
    expect(coverage(found)).toSatisfy(near(level, 3 * standardError));
    expect(found.every(({ lower, value, upper }) => lower <= value && value <= upper)).toBe(true);
  });

  test("are wider where the errors are, and the report shows it", async () => {
    const found = await intervalsOf((await run).out, fresh);
    const [quiet, loud] = [0, 1].map((flag) => found.filter(({ row }) => row.loud === flag));
    expect(width(loud) / width(quiet)).toBeGreaterThan(2.5);
    expect(coverage(loud)).toBeGreaterThan(0.83);
    const { bands } = (await run).insights.intervals!;
    expect(bands.at(-1)!.size / bands[0].size).toBeGreaterThan(2.5);
  });

  test("are the same for a row alone, in a file, in Parquet and on a stream", async () => {
    const { out } = await run;
    const rows = join(scratch, save(fresh.slice(0, 50)));
    const [csv, parquet] = ["csv", "parquet"].map((ending) => join(out, `again.${ending}`));
    const stream = new PassThrough();
    const printed = text(stream);
    for (const to of [csv, parquet, stream]) await predictFile(out, rows, { out: to, interval: 0.9 });
    stream.end();
    expect(await printed).toBe(readFileSync(csv, "utf8"));
    const columns = await readColumns({ path: parquet, name: "again.parquet" });
    expect(columns).toEqual(await readColumns({ path: csv, name: "again.csv" }));
    expect(columns.map(({ name }) => name)).toEqual(["y", "lower_y", "upper_y"]);
    const [{ value, lower, upper }] = await intervalsOf(out, [fresh[7]]);
    expect(columns.map(({ values }) => values[7])).toEqual([value, lower, upper]);
  });

  test("come from the out-of-fold predictions if the artifact has no calibration", async () => {
    const older = join(scratch, "older");
    cpSync((await run).out, older, { recursive: true });
    const path = join(older, "artifact/manifest.json");
    writeFileSync(
      path,
      JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), calibration: undefined }),
    );
    expect(coverage(await intervalsOf(older, fresh))).toSatisfy(near(0.9, 0.025));
  });

  test.each([0, 1, 90, NaN])("refuse the level %f", async (level) => {
    await expect(intervalsOf((await run).out, fresh, level)).rejects.toThrow(/between 0 and 1, such as 0.9/);
  });
});

test.each(["rmsle", "mape", "mae"])(
  "under %s, intervals grow with a value whose errors do",
  async (metric) => {
    const row = (rng: Rng): Row => {
      const x = 4 * rng.uniform();
      return { x, y: Math.exp(2 + x + 0.3 * rng.normal()) };
    };
    const { out } = await train(drawRows(1500, 1, row), {}, { metric, members: [{ learner: "gbdt" }] });
    const found = await intervalsOf(out, drawRows(2000, 2, row));
    const [small, large] = [
      found.filter(({ value }) => value < 20),
      found.filter(({ value }) => value > 150),
    ];
    expect(coverage(found)).toSatisfy(near(0.9, 0.03));
    expect(width(large) / width(small)).toBeGreaterThan(4);
    expect(Math.min(...found.map(({ lower }) => lower))).toBeGreaterThan(0);
  },
);

test("intervals count the gain from averaging the folds' models only once", async () => {
  const row = (rng: Rng): Row => ({ x: rng.uniform(), y: rng.normal() });
  const members = [{ learner: "knn", params: { neighbours: 1 } }];
  const { out } = await train(drawRows(3000, 1, row), {}, { members });
  const found = await intervalsOf(out, drawRows(3000, 2, row));
  // One neighbour is the extreme case: the mean of five folds has a sixth less squared error than each of them.
  expect(coverage(found)).toSatisfy(near(0.9, 0.025));
});

test("intervals stop at the ends of a scale", async () => {
  const row = (rng: Rng): Row => {
    const x = rng.normal();
    return { x, y: Math.min(Math.max(50 + 40 * x + 10 * rng.normal(), 0), 100) };
  };
  const found = await intervalsOf((await train(drawRows(800, 1, row))).out, drawRows(1000, 2, row));
  expect(Math.min(...found.map(({ lower }) => lower))).toBe(0);
  expect(Math.max(...found.map(({ upper }) => upper))).toBe(100);
  expect(coverage(found)).toBeGreaterThan(0.87);
});

test("a rising series' intervals follow it past every training value", async () => {
  const rows = drawRows(700, 1, (rng, day) => ({ day, step: day, y: 20 + day + 5 * rng.normal() }));
  const { out } = await train(rows.slice(0, 600), {}, { folds: { time: "day" } });
  expect(coverage(await intervalsOf(out, rows.slice(600)))).toBeGreaterThan(0.8);
});

test("a panel's noisy stores get wider intervals, although one span was hard for all of them", async () => {
  const rows = drawRows(4400, 1, (rng, at) => {
    const [day, store] = [Math.floor(at / 20), at % 20];
    const noise = (store < 10 ? 1 : 5) * (day >= 100 && day < 150 ? 8 : 1);
    return { day, store: `s${store}`, y: 500 + noise * rng.normal() };
  });
  const { out } = await train(rows.slice(0, 4000), {}, { folds: { time: "day", count: 2, horizon: 50 } });
  const found = await intervalsOf(out, rows.slice(4000));
  const [calm, wild] = [true, false].map((isCalm) => found.filter((_, at) => at % 20 < 10 === isCalm));
  expect(width(wild) / width(calm)).toBeGreaterThan(2.5);
});

test("under grouped folds, intervals cover the rows of new groups", async () => {
  const grouped = (groups: number, seed: number): Row[] => {
    const rng = createRng(seed);
    return Array.from({ length: groups }).flatMap((_, group) => {
      const [trait, shift] = [rng.normal(), 3 * rng.normal()];
      return Array.from({ length: 8 }, () => ({
        group: `g${group}`,
        trait,
        y: trait + shift + 0.2 * rng.normal(),
      }));
    });
  };
  const { out } = await train(
    grouped(200, 1),
    {},
    { folds: { group: "group" }, members: [{ learner: "gbdt" }] },
  );
  expect(coverage(await intervalsOf(out, grouped(600, 2)))).toSatisfy(near(0.9, 0.05));
});

test("intervals cover the rows that carry the weight", async () => {
  const row = (rng: Rng, at: number): Row => {
    const [x, isHeavy] = [rng.normal(), at % 3 === 0];
    return { x, weight: isHeavy ? 100 : 1, y: x + (isHeavy ? 3 : 0.1) * rng.normal() };
  };
  const { out } = await train(drawRows(1800, 1, row), { weight: "weight" });
  const heavy = drawRows(6000, 2, row).filter(({ weight }) => weight === 100);
  expect(coverage(await intervalsOf(out, heavy))).toSatisfy(near(0.9, 0.04));
});

test.each([2, 8])("each of %i targets has intervals in its own units", async (count) => {
  const names = Array.from({ length: count }, (_, at) => `t${at}`);
  const row = (rng: Rng): Row => {
    const x = rng.normal();
    return { x, ...Object.fromEntries(names.map((name, at) => [name, (x + rng.normal()) * (1 + 100 * at)])) };
  };
  const { out } = await train(drawRows(600, 1, row), { target: names });
  for (const at of [0, count - 1]) {
    const found = await intervalsOf(out, drawRows(1500, 2, row), 0.9, names[at]);
    expect(coverage(found)).toSatisfy(near(0.9, 0.04));
    expect(width(found) / (1 + 100 * at)).toSatisfy(near(3.29, 0.4));
  }
});

test("a level that a small table cannot support is refused", async () => {
  const { out } = await train(drawRows(40, 1, noisy));
  await expect(intervalsOf(out, drawRows(1, 2, noisy), 0.99)).rejects.toThrow(
    /needs at least 99 scored training rows, and this run has 40/,
  );
});

test.each(["multiclass", "ordinal"])(
  "%s label sets hold the true class, and are large only in doubt",
  async (task) => {
    const classes = ["a", "b|c", "d", "e"];
    const row = (rng: Rng): Row => {
      const x = 2 * rng.normal();
      return { x, y: classes[Math.min(Math.max(Math.floor(2 + x + rng.normal()), 0), 3)] };
    };
    const { out } = await train(drawRows(1500, 1, row), { task, classes });
    const fresh = drawRows(2000, 2, row);
    const model = await loadModel(out);
    const found = await model.predict([{ x: 9 }, { x: 0 }, ...fresh], { interval: 0.9 });
    expect(found[0].labels).toEqual(["e"]);
    expect(found[1].labels).toEqual(expect.arrayContaining(["b|c", "d"]));
    expect(found.every(({ label, labels }) => labels!.includes(label!))).toBe(true);
    expect(mean(fresh.map(({ y }, at) => +found[at + 2].labels!.includes(y as string)))).toSatisfy(
      near(0.9, 0.03),
    );

    const path = join(out, "sets.csv");
    await predictFile(out, join(scratch, save([{ x: -0.9 }])), { out: path, interval: 0.9 });
    const [, sets] = await readColumns({ path, name: "sets.csv" });
    expect(sets.name).toBe("labels_y");
    expect(sets.values[0]).toMatch(/(^|\|)"b\|c"(\||$)/);
  },
);
