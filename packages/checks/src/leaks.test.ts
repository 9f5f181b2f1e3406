import { type Column, createRng, type Rng, type Target } from "@foldfarm/core";
import { describe, expect, test } from "vitest";
import { leakFindings } from "./leaks.ts";

/** A feature's value for a target. Text is a category's level, and NaN is missing. */
type Feature = (y: number, rng: Rng, row: number) => number | string;

function columnOf(name: string, cells: readonly (number | string)[]): Column {
  const levels = [...new Set(cells.filter((cell) => typeof cell === "string"))];
  return levels.length === 0
    ? { kind: "numeric", name, values: Float32Array.from(cells as number[]) }
    : {
        kind: "category",
        name,
        levels,
        codes: Int32Array.from(cells, (cell) => levels.indexOf(cell as string)),
      };
}

const TARGETS = {
  price: (rng: Rng) => 150 + 20 * rng.normal(),
  skewed: (rng: Rng) => Math.exp(rng.normal()),
  claim: (rng: Rng) => (rng.uniform() < 0.7 ? 0 : Math.exp(5 + rng.normal())),
  stars: (rng: Rng) => 1 + rng.below(8),
  balanced: (rng: Rng) => rng.below(2),
  rare: (rng: Rng) => Number(rng.uniform() < 0.1),
  five: (rng: Rng) => rng.below(5),
};
const CLASSES: Partial<Record<keyof typeof TARGETS, number>> = { balanced: 2, rare: 2, five: 5 };

/** In every 50th row, the feature is that of another row's target. */
function isNamed(kind: keyof typeof TARGETS, feature: Feature, rows: number, seed: number): boolean {
  const rng = createRng(seed);
  const values = Float64Array.from({ length: rows }, () => TARGETS[kind](rng));
  const cells = Array.from(values, (y, row) => feature(row % 50 === 0 ? TARGETS[kind](rng) : y, rng, row));
  const classes = Array.from({ length: CLASSES[kind] ?? 0 }, (_, label) => String(label));
  const task = classes.length > 0 ? { kind: "multiclass", classes } : { kind: "regression", outputs: ["y"] };
  const columns = [columnOf("x", cells), columnOf("noise", Array.from(values, rng.normal))];
  const found = leakFindings({ rows, columns }, { task, values } as Target);
  return found.some(({ code, columns }) => code === "likely-leak" && String(columns) === "x");
}

type Example = [name: string, target: keyof typeof TARGETS, feature: Feature];

const LEAKS: Example[] = [
  ["a copy", "price", (y) => y],
  ["a noisy copy", "price", (y, rng) => y + rng.normal()],
  ["a noisy copy of a skewed target", "skewed", (y, rng) => y + 0.05 * rng.normal()],
  ["a falling function", "skewed", (y) => 1 / y],
  ["a copy that is often blank", "price", (y, rng) => (rng.uniform() < 0.4 ? NaN : y)],
  ["a copy with wild cells", "price", (y, _, row) => (row % 50 === 0 ? 1e9 : y)],
  ["a copy of a target that is mostly zero", "claim", (y) => 1.2 * y],
  ["a blank wherever the target is zero", "claim", (y, rng) => (y === 0 ? NaN : rng.normal())],
  ["a name for each value", "stars", (y) => `s${(y * 5) % 8}`],
  ["a copy of a class", "balanced", (y) => y],
  ["a copy of a rare class", "rare", (y) => y],
  ["a noisy copy of a class", "five", (y, rng) => y + 0.1 * rng.normal()],
  ["an amount that only one class has", "rare", (y, rng) => y * (1 + 100 * rng.uniform())],
  ["several codes for each class", "five", (y, rng) => `c${y}${rng.below(3)}`],
  ["a blank in one class", "balanced", (y, rng) => (y === 0 ? NaN : rng.normal())],
  ["a text that only one class has", "rare", (y, _, row) => (y === 0 ? NaN : `r${row}`)],
];

const HONEST: Example[] = [
  ["a number that explains 94%", "price", (y, rng) => y + 5 * rng.normal()],
  ["a size beside a skewed target", "skewed", (y, rng) => y * Math.exp(0.3 * rng.normal())],
  ["five bands", "price", (y, rng) => `b${Math.round((y + 8 * rng.normal()) / 20)}`],
  ["a score that is right in 95% of rows", "balanced", (y, rng) => 3.3 * y + rng.normal()],
  ["a strong score for a rare class", "rare", (y, rng) => 2.5 * y + rng.normal()],
  ["a flag that is right in 88% of rows", "balanced", (y, rng) => (rng.uniform() < 0.88 ? y : 1 - y)],
  ["a category of rare levels", "rare", (_, rng, row) => `z${rng.below(1 + Math.floor(row / 6))}`],
  ["a constant", "claim", () => 1],
];

describe.each([300, 2000, 20_000])("in %i rows, of which one in 50 is dirty", (rows) => {
  const seeds = rows > 2000 ? [1] : [1, 2, 3];
  test.each(LEAKS)("%s is a leak", (_, target, feature) => {
    expect(seeds.filter((seed) => !isNamed(target, feature, rows, seed))).toEqual([]);
  });
  test.each(HONEST)("%s is not", (_, target, feature) => {
    expect(seeds.filter((seed) => isNamed(target, feature, rows, seed))).toEqual([]);
  });
});

test("values that repeat because rows are copied, or grouped, are no leak", () => {
  const rng = createRng(1);
  const originals = Array.from({ length: 60 }, () => [rng.normal(), rng.below(2)]);
  const rows = Array.from({ length: 600 }, (_, row) => originals[row % 60]);
  const x = columnOf(
    "x",
    rows.map(([value]) => value),
  );
  const target = {
    task: { kind: "binary", classes: ["a", "b"] },
    values: Float64Array.from(rows, ([, y]) => y),
  } as Target;
  expect(leakFindings({ rows: 600, columns: [x] }, target)).toEqual([]);
  const visits = { rows: 600, columns: [x, columnOf("noise", rows.map(rng.normal))] };
  expect(leakFindings(visits, target, 60)).toEqual([]);
});
