import fc from "fast-check";
import { expect, test } from "vitest";
import { foldSettings } from "../settings/folds.ts";
import type { Target } from "../task.ts";
import { divideFold, makeFolds, rowsKeptTogether, stratifiedFolds } from "./index.ts";

const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);
const column = (name: string, values: number[]) =>
  ({ kind: "numeric", name, values: Float64Array.from(values) }) as const;
const targetOf = (rows: number): Target => ({
  task: { kind: "regression", outputs: ["y"] },
  values: Float64Array.from(upTo(rows)),
});
/** Ten sites on each of 200 days. */
const [days, sites] = [upTo(2000).map((row) => Math.floor(row / 10)), upTo(2000).map((row) => row % 10)];

function spans(stated: object, withSites = false) {
  const sources = { time: column("day", days), together: withSites ? column("site", sites) : undefined };
  return makeFolds(foldSettings.parse({ time: "day", ...stated }), targetOf(2000), sources).folds;
}
const daysOf = (rows: Uint32Array) => [days[rows[0]], days[rows.at(-1)!]];

test("spans are as long as the horizon, and the gap lies before each", () => {
  const folds = spans({ horizon: 14, gap: "1w" });
  expect(folds.map(({ valid }) => daysOf(valid))).toEqual([
    [130, 143],
    [144, 157],
    [158, 171],
    [172, 185],
    [186, 199],
  ]);
  expect(folds.map(({ train }) => daysOf(train)[1])).toEqual([122, 136, 150, 164, 178]);
});

test("where only two horizons fit, a shorter span goes before them", () => {
  expect(spans({ horizon: 50 }).map(({ valid }) => daysOf(valid))).toEqual([
    [60, 99],
    [100, 149],
    [150, 199],
  ]);
});

test("a gap that leaves nothing to train on is refused", () => {
  expect(() => spans({ gap: 500 })).toThrow(/Shorten "folds.gap"/);
});

test("on a panel, folds that must validate new groups train on other groups and earlier days", () => {
  for (const { train, valid } of spans({ group: "site", newGroups: 1 }, true)) {
    const validated = new Set(Array.from(valid, (row) => sites[row]));
    expect(train.some((row) => validated.has(sites[row]))).toBe(false);
    expect(daysOf(train)[1]).toBeLessThan(daysOf(valid)[0]);
  }
});

test("about the stated share of validated rows belongs to groups that the fold has not trained on", () => {
  const settings = foldSettings.parse({ group: "day", newGroups: 0.4 });
  const together = rowsKeptTogether([column("day", days)], settings);
  const isNew = makeFolds(settings, targetOf(2000), { together }).folds.flatMap(({ train, valid }) => {
    const known = new Set(Array.from(train, (row) => days[row]));
    return Array.from(valid, (row) => !known.has(days[row]));
  });
  expect(isNew.filter(Boolean).length / 2000).toBeCloseTo(0.4, 1);
});

test("inner folds predict every row of their outer fold, and never train on its validation rows", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 30, max: 90 }),
      fc.integer({ min: 2, max: 12 }),
      fc.nat(99),
      (rows, count, seed) => {
        const folds = stratifiedFolds(targetOf(rows), count, seed);
        const outer = folds[seed % count];
        const inner = divideFold(outer, folds, rows);
        expect(new Set(inner.flatMap(({ valid }) => [...valid])).size).toBe(rows);
        for (const { train, valid } of inner) {
          expect(train.length).toBeGreaterThan(0);
          expect(train.some((row) => outer.valid.includes(row) || valid.includes(row))).toBe(false);
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test("five folds share ten inner folds", () => {
  const folds = stratifiedFolds(targetOf(50), 5, 0);
  expect(
    new Set(folds.flatMap((outer) => divideFold(outer, folds, 50).map(({ train }) => String(train)))).size,
  ).toBe(10);
});
