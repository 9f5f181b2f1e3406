import { createRng, type Table } from "@foldfarm/core";
import { expect, test } from "vitest";
import { findNearCopies } from "./near-copies.ts";

const ROWS = 4000;
const NAMES = ["u", "g", "r", "i", "count"];

function tableOf(seed: number, save: (value: number) => number): Table {
  const rng = createRng(seed);
  const draw = (name: string) =>
    name === "count" ? rng.below(5) : rng.uniform() < 0.05 ? NaN : save(20 + 2 * rng.normal());
  return {
    rows: ROWS,
    columns: NAMES.map((name) => ({
      kind: "numeric",
      name,
      values: new Float32Array(ROWS).map(() => draw(name)),
    })),
  };
}

const copiesIn = (table: Table) =>
  findNearCopies(tableOf(1, Number), table, new Set(NAMES)).reduce((sum, flag) => sum + flag, 0);

test.each([6, 4, 3])("every copy with %i decimals is found, and next to no other row", (decimals) => {
  const round = (value: number) => Number(value.toFixed(decimals));
  expect(copiesIn(tableOf(1, round))).toBe(ROWS);
  expect(copiesIn(tableOf(2, round))).toBeLessThan(3);
});
