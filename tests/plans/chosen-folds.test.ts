import { createRng } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { DirectFarm } from "../support/direct-farm.ts";
import { parseCsv, QUICK_GBDT, type Row, writeCsv } from "../support/tables.ts";

// All tables here are synthetic.
const scratch = scratchFolder();
const farm = new DirectFarm(scratch);
const rng = createRng(5);
const noise = () => Math.round(1000 * rng.normal()) / 1000;
const times = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => make(at));
const dateOf = (day: number) => new Date(Date.UTC(2020, 0, 1 + day)).toJSON().slice(0, 10);

let files = 0;
function run(
  train: Row[],
  rows?: Row[],
  { data = {}, ...rest }: { data?: object; [key: string]: unknown } = {},
) {
  const test = rows
    ? writeCsv(
        scratch,
        `test${files}.csv`,
        rows.map(({ y: _y, ...row }) => row),
      )
    : [];
  return farm.run({
    data: { train: writeCsv(scratch, `train${files++}.csv`, train), test, target: "y", ...data },
    members: [QUICK_GBDT],
    ...rest,
  });
}
type Run = Awaited<ReturnType<typeof run>>;

function errorsFromClaim({ summary: { score }, text }: Run, rows: Row[]): number {
  const predicted = parseCsv(text("submission.csv"));
  const real = Math.sqrt(
    rows.reduce((sum, { y }, row) => sum + (+y - +predicted[row].y) ** 2, 0) / rows.length,
  );
  return Math.abs(real - score.crossFitted) / score.standardError!;
}

describe("a series that drifts", () => {
  const rowOf = (day: number): Row => {
    const x = noise();
    return { x, y: x + 10 * Math.sin(day / 45) + 0.3 * noise() };
  };
  const spellings: [string, string, (day: number) => string | number, object, number][] = [
    ["dates", "when", dateOf, {}, 60],
    ["a dropped date", "when", dateOf, { drop: ["when"] }, 60],
    ["dates as the id", "when", dateOf, { id: "when" }, 60],
    ["a counter of days", "day", (day) => day, {}, 60],
    ["seconds since 1970", "timestamp", (day) => 1.6e9 + 86_400 * day, {}, 60],
    ["a number with no telling name", "mileage", (day) => 1000 + 2.5 * day, {}, 150],
  ];

  test.each(spellings)(
    "gets forward folds of the test's horizon, given %s",
    async (_, name, spell, data, horizon) => {
      const rows = times(660, (day) => ({ [name]: spell(day), ...rowOf(day) }));
      const result = await run(rows.slice(0, 600), rows.slice(600), { data });
      expect(result.lock.folds).toMatchObject({ time: name });
      expect(+result.lock.folds.horizon! / horizon).toBeCloseTo(1, 2);
      expect(result.notes).toMatch(
        /Folds go forward in .* because the test rows are later. --shuffle overrides this/,
      );
      expect(errorsFromClaim(result, rows.slice(600))).toBeLessThan(1.96);
    },
  );

  const rows = times(700, (day) => ({ when: dateOf(day), ...rowOf(day) }));

  test("gets the test's gap, a model of the latest rows, and a lock that needs no test file", async () => {
    const result = await run(rows.slice(0, 600), rows.slice(630));
    expect(result.lock.folds).toMatchObject({ time: "when", gap: 30, horizon: 70 });
    expect(JSON.parse(result.text("artifact/manifest.json")).members[0].models).toHaveLength(1);
    const cells = farm.cellCount;
    const replay = await farm.run({ ...result.lock, data: { ...result.lock.data, test: [] } });
    expect([replay.summary.score, farm.cellCount]).toEqual([result.summary.score, cells]);
    const imported = await farm.run({
      data: { ...result.lock.data, test: [] },
      members: [{ import: result.out }],
    });
    expect(imported.lock.folds).toMatchObject({ time: "when", gap: 30 });
  });

  test("gets forward folds with no test file, and shuffled ones on request or for a random share", async () => {
    expect((await run(rows)).lock.folds).toMatchObject({ time: "when", horizon: expect.closeTo(86, 0) });
    expect((await run(rows, undefined, { folds: { shuffle: true } })).lock.folds.time).toBeUndefined();
    const mixed = rng.shuffle([...rows]);
    expect((await run(mixed.slice(0, 500), mixed.slice(500))).lock.folds.shuffle).toBe(true);
  });

  test("a date along which nothing changes leaves the folds shuffled", async () => {
    expect((await run(times(600, (day) => ({ when: dateOf(day), ...rowOf(0) })))).lock.folds.shuffle).toBe(
      true,
    );
  });

  test("a later target changes no earlier prediction, not even through the stopping round", async () => {
    const stated = { folds: { time: "when", count: 3 }, exportMembers: true };
    const oofsOf = async (table: Row[]) => (await run(table, undefined, stated)).summary.members[0];
    // Only the last row changes, so the scores of all spans but the last must stay as they are.
    const [before, after] = [
      await oofsOf(rows),
      await oofsOf([...rows.slice(0, -1), { ...rows.at(-1)!, y: 1000 }]),
    ];
    expect(after.foldScores.slice(0, -1)).toEqual(before.foldScores.slice(0, -1));
    expect(after.foldScores.at(-1)).not.toEqual(before.foldScores.at(-1));
  });
});

test("time with a group works on a panel, and learns each group's level", async () => {
  const levels = times(10, () => 10 * noise());
  const rows = times(1000, (row) => ({
    when: dateOf(Math.floor(row / 10)),
    store: `s${row % 10}`,
    x: noise(),
    y: levels[row % 10] + noise(),
  }));
  const result = await run(rows, undefined, { folds: { time: "when", group: "store" } });
  expect(result.lock.folds).toMatchObject({ newGroups: 0, groupIsFeature: true });
  expect(result.summary.score.crossFitted).toBeLessThan(1.5);
});

describe("customers who each have a level of their own", () => {
  const customers = times(240, (number) => ({ number, height: noise(), level: 3 * noise() }));
  const visits = (who: typeof customers, spell: (number: number) => Row) =>
    rng.shuffle(
      who.flatMap(({ number, height, level }) =>
        times(6, () => ({ ...spell(number), height, x: noise(), y: level + 0.3 * noise() })),
      ),
    );
  const named = (number: number) => ({ customer: `c${number}` });
  const [known, fresh] = [customers.slice(0, 120), customers.slice(120)];

  test.each<[string, (number: number) => Row, object, string]>([
    ["a name", named, {}, "customer"],
    ["a number", (number) => ({ customer_id: 1000 + number }), {}, "customer_id"],
    ["a dropped name", named, { drop: ["customer"] }, "customer"],
    ["the id", named, { id: "customer" }, "customer"],
    ["nothing but their height", () => ({}), {}, "height"],
  ])("stay together if the test's are new, known by %s", async (_, spell, data, group) => {
    const rows = visits(fresh, spell);
    const result = await run(visits(known, spell), rows, { data });
    expect(result.lock.folds.group).toBe(group);
    expect(errorsFromClaim(result, rows)).toBeLessThan(1.96);
  });

  test("are shuffled if the test's are known, and half kept together if half are", async () => {
    const train = visits(known, named);
    expect((await run(train, visits(known, named))).lock.folds.shuffle).toBe(true);
    const mixed = visits(customers, named);
    const result = await run(train, mixed);
    expect(result.lock.folds).toMatchObject({ group: "customer", newGroups: 0.5 });
    expect(errorsFromClaim(result, mixed)).toBeLessThan(1.96);
  });

  test("get a score for known ones and for new ones if there is no test file", async () => {
    const { summary, findings } = await run(visits(known, named));
    expect(summary.entity).toMatchObject({ column: "customer", metric: "rmse" });
    expect(summary.entity!.new).toBeGreaterThan(2 * summary.entity!.known);
    expect(findings.map(({ code }) => code)).toContain("new-entities");
  });

  test("give a standard error as wide as their number justifies, in any row order", async () => {
    const rows = known
      .slice(0, 20)
      .flatMap(({ number, level }) =>
        times(50, () => ({ ...named(number), x: noise(), y: level + 0.3 * noise() })),
      );
    const errors = [];
    for (const table of [rows, rng.shuffle([...rows])]) {
      const { score } = (await run(table, undefined, { folds: { group: "customer" } })).summary;
      errors.push(score.standardError! / score.crossFitted);
    }
    // The deviation of 20 normal values is itself known to about one part in six.
    expect(Math.min(...errors)).toBeGreaterThan(0.12);
    expect(errors[0] / errors[1]).toBeCloseTo(1, 0);
  });
});

describe("noise with copied rows", () => {
  const fresh = (count: number) =>
    times(count, () => ({ a: noise(), b: noise(), c: noise(), y: rng.below(2) }));
  const copied = (rows: Row[]) => rng.shuffle(rows.flatMap((row) => [row, row, row]));
  const settings = { members: [{ learner: "knn", params: { neighbours: 1 } }] };

  test.each<[string, Row[], Row[] | undefined]>([
    ["no test file", copied(fresh(300)), undefined],
    [
      "a number for each copy",
      copied(fresh(300)).map((row, at) => ({ ...row, ticket: 7 * at + 5000 })),
      undefined,
    ],
    ["new test rows", copied(fresh(300)), fresh(200)],
  ])("scores as chance, with %s", async (_, train, rows) => {
    const { lock, summary } = await run(train, rows, settings);
    expect(lock.folds.copies).toBe(true);
    expect(summary.score.crossFitted).toBeLessThan(0.58);
  });

  test("stays shuffled where test rows repeat training rows as often", async () => {
    const rows = copied(fresh(400));
    const { lock, summary } = await run(rows.slice(0, 900), rows.slice(900), settings);
    expect(lock.folds.shuffle).toBe(true);
    expect(summary.score.crossFitted).toBeGreaterThan(0.8);
  });

  test("coarse columns that repeat by chance are no copies", async () => {
    const rows = times(600, () => ({ a: rng.below(5), b: rng.below(5), c: rng.below(5), y: rng.below(2) }));
    expect((await run(rows)).lock.folds.shuffle).toBe(true);
  });
});

test("a target that is never negative gets no negative prediction", async () => {
  const rows = times(700, () => noise()).map((x) => ({ x, y: Math.max(x + 0.2 * noise(), 0) }));
  const predicted = async (shift: number) => {
    const result = await run(
      rows.slice(0, 500).map(({ x, y }) => ({ x, y: y + shift })),
      rows.slice(500),
      { members: [{ learner: "linear" }] },
    );
    return Math.min(...parseCsv(result.text("submission.csv")).map(({ y }) => +y));
  };
  expect(await predicted(0)).toBe(0);
  expect(await predicted(-0.01)).toBeLessThan(-0.2);
});
