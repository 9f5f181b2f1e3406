import { allRows, pack, type Table, takeRows, unpack } from "@foldfarm/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { binary, category, fit, mixedRows, multiclass, namesOf, regression } from "./examples.suite.ts";
import { applyTransforms, type FittedTransform } from "./fit.ts";
import { checkTransforms, parseTransforms, transformKinds } from "./registry.ts";
import { takeLabelled } from "./shared/sample.ts";
import type { LabelledRows } from "./transform.ts";

const OPTIONS: Record<string, object> = {
  select: { columns: ["x", "shop"] },
  informationGain: { keep: 3 },
  addedGain: { keep: 3 },
  nearby: { columns: ["x", "gappy"] },
};
const [train, valid] = [allRows(700).slice(0, 600), allRows(700).slice(600)];
const same = (a: unknown, b: unknown): boolean => Buffer.compare(pack(a), pack(b)) === 0;

describe.each(transformKinds)("$name", ({ name, objection }) => {
  const settings = [{ [name]: OPTIONS[name] }];
  const tasks = [binary, multiclass, regression].filter((task) => objection?.(task, true) === undefined);
  const fitOn = ({ features, target }: LabelledRows) =>
    fit(settings, features, target, mixedRows(target.task, 100, 99));

  test("has settings that parse to themselves", () => {
    const parsed = parseTransforms(settings, "features");
    expect(parseTransforms(JSON.parse(JSON.stringify(parsed)), "features")).toStrictEqual(parsed);
  });

  test("learns nothing from a validation row's label, weight or levels", () => {
    const cases = [fc.constantFrom(...tasks), fc.nat(1000), fc.constantFrom(...valid)] as const;
    const property = fc.property(...cases, (task, seed, row) => {
      const all = mixedRows(task, 700, seed);
      const before = fitOn(takeLabelled(all, train));
      const validBefore = applyTransforms(before.fitted, takeRows(all.features, valid));
      all.target.values[row] = all.target.values[row] === 0 ? 1 : 0;
      all.target.weights![row] += 5;
      const after = fitOn(takeLabelled(all, train));
      expect(same(after, before)).toBe(true);
      expect(same(applyTransforms(after.fitted, takeRows(all.features, valid)), validBefore)).toBe(true);
      // Training and validation rows share their lists of levels, so extra levels must not change the fit.
      const columns = all.features.columns.map((column) =>
        column.kind === "category"
          ? category(column.name, [...column.codes], column.levels.length + 50)
          : column,
      );
      const widened = fitOn(takeLabelled({ ...all, features: { rows: 700, columns } }, train));
      expect(same(widened.fitted, before.fitted)).toBe(true);
    });
    fc.assert(property, { numRuns: 6, seed: 1 });
  });

  test.each(tasks)("does something, and once saved treats each row alone: $kind", (task) => {
    const all = mixedRows(task, 700, 3);
    const given = takeLabelled(all, train);
    const { features, target, fitted } = fitOn(given);
    expect(same(given, takeLabelled(all, train))).toBe(true);
    expect(same(features, given.features)).toBe(false);
    expect(target.values).toHaveLength(features.rows);

    const together = applyTransforms(fitted, takeRows(all.features, valid));
    expect(together.rows).toBe(valid.length);
    expect(namesOf(together)).toEqual(namesOf(features));
    const loaded = unpack<FittedTransform[]>(pack(fitted));
    for (const at of [0, 41, 99]) {
      const alone = applyTransforms(loaded, takeRows(all.features, Uint32Array.of(valid[at])));
      expect(alone).toEqual(takeRows(together, Uint32Array.of(at)));
    }
  });

  test("gives no infinity, whatever the size of the table and its values", () => {
    const hasInfinity = ({ columns }: Table): boolean =>
      columns.some(
        (column) => column.kind === "numeric" && column.values.some((value) => Math.abs(value) === Infinity),
      );
    const extreme = mixedRows(binary, 50, 5);
    for (const column of extreme.features.columns) {
      if (column.kind === "numeric") column.values.set([3e38, -3e38, 0, 1e-44]);
    }
    for (const rows of [
      mixedRows(binary, 1, 4),
      mixedRows(binary, 2, 4),
      mixedRows(binary, 600, 4),
      extreme,
    ]) {
      const { features, fitted } = fitOn(rows);
      expect(hasInfinity(features) || hasInfinity(applyTransforms(fitted, extreme.features))).toBe(false);
    }
  });
});

describe("settings", () => {
  const { features, target } = mixedRows(regression, 20, 1);
  const check = (...settings: Record<string, unknown>[]): void =>
    checkTransforms(parseTransforms(settings, "members[0].features"), features.columns, regression, false);

  test("a list, a name and an options object are one transform", () => {
    const forms = [["shop"], "shop", { smoothing: 3, columns: ["shop"] }].map((form) => ({
      targetEncode: form,
    }));
    expect(new Set(parseTransforms(forms, "features").map((parsed) => JSON.stringify(parsed))).size).toBe(1);
  });

  test.each([
    [[{ targetEncoder: [] }], /"members\[0\].features\[0\]" has no transform .* Did you mean "targetEncode"/],
    [[{ clamp: { range: 2 } }], /features\[0\].clamp" has no key "range"/],
    [[{ clamp: ["shop"] }], /"shop" is not a column of numbers/],
    [[{ oneHot: ["shpo"] }], /there is no feature "shpo"/],
    [[{ groupBy: { by: ["town"] } }], /there is no feature "town"/],
    [[{ select: ["x"] }, { clamp: ["y"] }], /there is no feature "y"/],
    [[{ undersample: null }], /regression/],
    [[{ referenceEncode: null }], /no reference table/],
  ])("refuses %j", (settings, message) => expect(() => check(...settings)).toThrow(message));

  test("a transform may name what an earlier one adds, and may be used twice", () => {
    const settings = [
      { frequencyEncode: ["shop"] },
      { frequencyEncode: ["shop"] },
      { select: ["frequencyEncode(shop) 2"] },
    ];
    check(...settings);
    expect(namesOf(fit(settings, features, target).features)).toEqual(["frequencyEncode(shop) 2"]);
  });
});
