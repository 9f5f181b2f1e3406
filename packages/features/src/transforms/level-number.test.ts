import { expect, test } from "vitest";
import { binary, cellsOf, fit, namesOf, tableOf, targetOf } from "./examples.suite.ts";
import { applyTransforms } from "./fit.ts";

const NUMBERS = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89];
const column = (name: string, levels: string[], codes = [...NUMBERS.keys()]) =>
  ({ kind: "category", name, levels, codes: Int32Array.from(codes) }) as const;

test("levelNumber reads numbered levels, even those that no training row has", () => {
  const zones = [...NUMBERS.map((number) => `zone ${number}`), "zone 144", "abroad"];
  const seats = NUMBERS.map((number, at) => `${"ABC"[at % 3]}${number}`);
  const target = targetOf(
    binary,
    NUMBERS.map((number) => number % 2),
  );
  const { features, fitted } = fit(
    [{ levelNumber: null }],
    tableOf(column("zone", zones), column("seat", seats)),
    target,
  );
  expect(namesOf(features)).toEqual(["zone", "seat", "levelNumber(zone)"]);
  expect(cellsOf(features, "levelNumber(zone)")).toEqual(NUMBERS);
  const later = applyTransforms(fitted, tableOf(column("zone", zones, [10, 11, -1])));
  expect(cellsOf(later, "levelNumber(zone)")).toEqual([144, NaN, NaN]);
});
