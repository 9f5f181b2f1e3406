import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../errors.ts";
import { parseSettings } from "../parse.ts";
import { foldSettings } from "../settings/folds.ts";
import type { Column } from "../table.ts";
import type { Target } from "../task.ts";
import { type FoldPlan, makeFolds, stratifiedFolds } from "./index.ts";

const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

const classTarget = (labels: readonly number[]): Target => ({
  task: { kind: "multiclass", classes: upTo(Math.max(...labels) + 1).map(String) },
  values: Float64Array.from(labels),
});

function toColumn(name: string, cells: readonly number[] | readonly (string | null)[]): Column<Float64Array> {
  if (cells.every((cell) => typeof cell === "number"))
    return { kind: "numeric", name, values: Float64Array.from(cells) };
  const levels = [...new Set(cells)].filter((cell) => cell !== null);
  return { kind: "category", name, levels, codes: Int32Array.from(cells, (cell) => levels.indexOf(cell!)) };
}

function plan(
  stated: object,
  target: Target,
  table: Record<string, number[] | (string | null)[]> = {},
): FoldPlan {
  const settings = parseSettings(foldSettings, stated, "folds");
  const [together, time, given] = [settings.group, settings.time, settings.column ?? settings.file].map(
    (name) => (name === undefined ? undefined : toColumn(name, table[name])),
  );
  return makeFolds(settings, target, { together, time, given });
}

const validRows = ({ folds }: FoldPlan): number[][] => folds.map(({ valid }) => [...valid]);
const spread = (values: number[]): number => Math.max(...values) - Math.min(...values);

const tables = fc.array(fc.record({ label: fc.nat(3), site: fc.nat(60), day: fc.nat(25) }), {
  minLength: 60,
  maxLength: 200,
});
const counts = fc.integer({ min: 2, max: 6 });

test("no fold or hold-out shares a row, a group or a time with what it trains on", () => {
  const kinds = fc.constantFrom<{ group?: string; time?: string; repeats?: number; stratify?: boolean }>(
    {},
    { stratify: false },
    { repeats: 3 },
    { group: "site" },
    { group: "site", stratify: false, repeats: 2 },
    { time: "day" },
    { time: "day", group: "site" },
  );
  const shares = fc.constantFrom(undefined, 0.1, 0.3);
  fc.assert(
    fc.property(tables, kinds, counts, shares, fc.nat(), (rows, kind, count, holdout, seed) => {
      const [site, day] = [rows.map((row) => row.site), rows.map((row) => row.day)];
      const make = (): FoldPlan =>
        plan({ ...kind, count, holdout, seed }, classTarget(rows.map(({ label }) => label)), { site, day });
      let made: FoldPlan;
      try {
        made = make();
      } catch (error) {
        fc.pre(!(error instanceof InputError && /distinct values|left to train on/.test(error.message)));
        throw error;
      }
      expect(make()).toEqual(made);
      expect(made.folds).toHaveLength(count * (kind.repeats ?? 1));
      expect(made.holdout === undefined).toBe(holdout === undefined);
      const used = Uint32Array.from(
        new Set(made.folds.flatMap(({ train, valid }) => [...train, ...valid])),
      ).sort();
      for (const { train, valid } of [
        ...made.folds,
        ...(made.holdout ? [{ train: used, valid: made.holdout }] : []),
      ]) {
        for (const side of [train, valid]) {
          expect(side.length > 0 && side.every((row, at) => at === 0 || row > side[at - 1])).toBe(true);
        }
        const keyOf = (row: number): number => (kind.group ? site[row] : row);
        const trained = new Set(Array.from(train, keyOf));
        expect(valid.some((row) => trained.has(keyOf(row)))).toBe(false);
        const days = (side: Uint32Array): number[] => Array.from(side, (row) => day[row]);
        if (kind.time) expect(Math.max(...days(train))).toBeLessThan(Math.min(...days(valid)));
      }
      if (kind.time) return;
      const open = upTo(rows.length).filter((row) => !made.holdout?.includes(row));
      for (const repeat of upTo(kind.repeats ?? 1)) {
        const validated = validRows(made).slice(repeat * count, (repeat + 1) * count);
        expect(validated.flat().sort((a, b) => a - b)).toEqual(open);
      }
    }),
    { numRuns: 300 },
  );
});

describe("stratified folds", () => {
  test("share out every class to within one row, however rare", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(12), { minLength: 6, maxLength: 80 }), counts, (labels, count) => {
        const folds = validRows(plan({ count }, classTarget(labels)));
        expect(spread(folds.map((rows) => rows.length))).toBeLessThanOrEqual(1);
        for (const label of new Set(labels)) {
          expect(
            spread(folds.map((rows) => rows.filter((row) => labels[row] === label).length)),
          ).toBeLessThan(2);
        }
      }),
    );
  });

  test("are the default, and name a class that is rarer than the folds", () => {
    const target = classTarget(upTo(40).map((row) => (row < 2 ? 2 : row % 2)));
    expect(plan({}, target)).toEqual({
      folds: stratifiedFolds(target, 5, 42),
      notes: ['Some folds have no validation row of the class "2".'],
    });
  });

  test("give every fold one of each run of a regression target", () => {
    const values = Float64Array.from(upTo(100).flatMap((row) => [row, 0]));
    for (const rows of validRows(plan({}, { task: { kind: "regression", outputs: ["a", "b"] }, values }))) {
      expect(rows.map((row) => Math.floor(row / 5))).toEqual(upTo(20));
    }
  });

  test("seal the stated share of each class", () => {
    const labels = upTo(1000).map((row) => Number(row % 10 === 0));
    const { holdout } = plan({ holdout: 0.2 }, classTarget(labels));
    expect([holdout?.length, holdout?.filter((row) => labels[row] === 1).length]).toEqual([200, 20]);
  });
});

describe("grouped folds", () => {
  const site = upTo(60).flatMap((group) => upTo(5 + group).map(() => group));
  const labels = site.map((group) => Number(group % 6 === 0));

  test("keep the class shares, and differ between repeats", () => {
    const folds = validRows(plan({ group: "site", repeats: 2 }, classTarget(labels), { site }));
    expect(spread(folds.map((rows) => rows.length))).toBeLessThan(0.15 * folds[0].length);
    expect(spread(folds.map((rows) => rows.filter((row) => labels[row]).length / rows.length))).toBeLessThan(
      0.1,
    );
    expect(new Set(folds.map(String)).size).toBe(10);
  });

  test("take a row with no group as a group of its own, and say so", () => {
    const made = plan({ group: "site", count: 3 }, classTarget([0, 0, 0, 0]), {
      site: ["a", null, "a", null],
    });
    expect(validRows(made).sort()).toEqual([[0, 2], [1], [3]]);
    expect(made.notes).toEqual(['2 rows have no "site". Each is a group of its own.']);
  });
});

test("time folds fit around one huge tie", () => {
  const day = [1.5, 2, -7, ...upTo(9).map(() => 3)];
  const made = plan({ time: "day", count: 3 }, classTarget(day.map(() => 0)), { day });
  expect(validRows(made)).toEqual([[0], [1], upTo(12).slice(3)]);
});

test.each([
  ["column", [10, 2, -1, NaN, 2, 10]],
  ["file", ["10", "2", "-1", null, "2", "10"]],
  ["column", ["b", "a", "", null, "a", "b"]],
])("folds from a %s of %j train on blank and negative rows and never score them", (key, fold) => {
  const made = plan({ [key]: "fold" }, classTarget([0, 0, 0, 0, 0, 0]), { fold });
  expect(validRows(made)).toEqual([
    [1, 4],
    [0, 5],
  ]);
  expect([...made.folds[0].train]).toEqual([0, 2, 3, 5]);
  expect(made.notes).toContain("2 rows are for training only, and are not scored.");
});

test.each([
  [{ column: "a", group: "b" }, /"folds" cannot have both "column" and "group"/],
  [{ file: "f.csv", repeats: 2 }, /both "file" and "repeats"/],
  [{ time: "a", repeats: 2 }, /both "time" and "repeats"/],
  [{ time: "a", stratify: true }, /both "time" and "stratify"/],
  [{ time: "a", group: "a" }, /one column as both/],
  [{ grop: "a" }, /Did you mean "group"/],
  [{ count: 7 }, /7 folds from 6 training rows/],
  [{ group: "pair" }, /only 2 distinct values/],
  [{ time: "pair" }, /6 spans of "pair"/],
  [{ time: "text" }, /holds text, such as "spring"/],
  [{ time: "blank" }, /row 1 has no value/],
  [{ time: "order", group: "same", count: 2 }, /none is left to train on/],
  [{ column: "same" }, /every row is in fold 1/],
  [{ column: "blank" }, /it names 0 folds/],
  [{ holdout: 0.01 }, /Cannot hold out 0.01 of 6 rows/],
])("%j is refused", (stated, message) => {
  const order = upTo(6);
  const table = {
    order,
    pair: order.map((row) => row % 2),
    same: order.map(() => 1),
    blank: order.map(() => NaN),
    text: order.map(() => "spring"),
  };
  const make = (): FoldPlan => plan(stated, classTarget(table.pair), table);
  expect(make).toThrow(InputError);
  expect(make).toThrow(message);
});
