import { describe, expect, test } from "vitest";
import { cellsOf, csvOf, prepare, times } from "./files.suite.ts";

const BANDS = ["u", "g", "r", "i", "z"];
const sky: Record<string, number[]> = {
  u: [22.1, 19.4, 90, 20],
  g: [21.3, 17.8, 18, 20],
  r: [20.2, 17.2, 0, 20],
  i: [19.9, 17.5, 16, 20],
  z: [19.1, 16.9, 15, 20],
  redshift: [2.5, -0.05, 1, 1.5],
  alpha: [10, 135, 359, 270],
  delta: [-20, 45, 0, 89],
};
const file = csvOf({
  ...sky,
  type: ["M", "M", "A/F", "M"],
  population: ["red", "blue", "red", "red"],
  y: [0, 1, 0, 1],
});
const recipes = [
  { photometry: { bands: BANDS, redshift: "redshift" } },
  { sky: { ra: "alpha", dec: "delta" } },
  { cross: ["type", "population"] },
  { cross: ["type", "redshift_above_1"] },
];

/** The definitions, one row at a time. */
function expectedRow(row: number): Record<string, number> {
  const cell = Object.fromEntries(Object.entries(sky).map(([name, values]) => [name, values[row]]));
  const x = cell.redshift;
  for (const [at, a] of BANDS.entries()) {
    for (const b of BANDS.slice(at + 1)) {
      cell[`${a}_minus_${b}`] = cell[a] - cell[b];
      cell[`${a}_over_${b}`] = cell[b] ? cell[a] / cell[b] : NaN;
      cell[`${a}_flux_over_${b}`] = 10 ** (-0.4 * [-50, 50, cell[a] - cell[b]].sort((p, q) => p - q)[1]);
      cell[`redshift_times_${a}_minus_${b}`] = x * (cell[a] - cell[b]);
    }
  }
  const bands = BANDS.map((band) => cell[band]);
  const mean = bands.reduce((sum, value) => sum + value) / 5;
  const [ra, dec] = [cell.alpha, cell.delta].map((degrees) => (degrees / 180) * Math.PI);
  return {
    ...cell,
    magnitude_mean: mean,
    magnitude_spread: Math.hypot(...bands.map((value) => value - mean)) / Math.sqrt(5),
    magnitude_min: Math.min(...bands),
    magnitude_max: Math.max(...bands),
    magnitude_range: Math.max(...bands) - Math.min(...bands),
    redshift_abs: Math.abs(x),
    redshift_squared: x ** 2,
    redshift_log: Math.log(1 + Math.max(x, 0)),
    redshift_signed_log: Math.sign(x) * Math.log(1 + Math.abs(x)),
    redshift_near_0: Math.abs(x) < 0.1 ? 1 : 0,
    redshift_above_1: x > 1 ? 1 : 0,
    redshift_above_2: x > 2 ? 1 : 0,
    alpha_sin: Math.sin(ra),
    alpha_cos: Math.cos(ra),
    delta_sin: Math.sin(dec),
    delta_cos: Math.cos(dec),
    sky_x: Math.cos(dec) * Math.cos(ra),
    sky_y: Math.cos(dec) * Math.sin(ra),
  };
}

test("the stellar features follow their definitions", async () => {
  const cells = cellsOf((await prepare(file, { recipes })).table);
  const rows = times(4, expectedRow);
  expect(Object.keys(cells)).toHaveLength(Object.keys(rows[0]).length + 4);
  const digits = (value: unknown): string => ((value as number) + 0).toPrecision(5);
  for (const name in rows[0]) {
    expect(cells[name].map(digits), name).toEqual(rows.map((row) => digits(Math.fround(row[name]))));
  }
  expect(cells.type_x_population).toEqual(['["M","red"]', '["M","blue"]', '["A/F","red"]', '["M","red"]']);
  expect(cells.type_x_redshift_above_1).toEqual(['["M","1"]', '["M","0"]', '["A/F","0"]', '["M","1"]']);
});

test("a missing input spoils only the features that need it", async () => {
  const gappy = file.replace("22.1", "-9999").replace("2.5", "");
  const cells = cellsOf((await prepare(gappy, { recipes, missing: [-9999] })).table);
  const first = ["u_minus_g", "u_flux_over_g", "redshift_above_1", "redshift_log", "magnitude_max"].map(
    (name) => cells[name][0],
  );
  expect(first).toEqual([NaN, NaN, NaN, NaN, Math.fround(21.3)]);
});

test.each([
  [{ skye: {} }, /Did you mean "sky"/],
  [{ sky: { ra: "alfa", dec: "delta" } }, /features\[0\].sky.*no column "alfa"/],
  [{ sky: { ra: "type", dec: "delta" } }, /"type" is a category/],
  [{ cross: ["type", "y"] }, /"y" is the target/],
])("the recipe %j is refused", async (recipe, message) => {
  await expect(async () => prepare(file, { recipes: [recipe] })).rejects.toThrow(message);
});

describe("SQL", () => {
  const feature = async (made: string) =>
    cellsOf((await prepare(file, { recipes: [{ sql: { made } }] })).table).made;

  test.each([
    ["(ALPHA - delta) * redshift", [75, -4.5, 359, 271.5]],
    ["floor(ln(r))", [3, 2, NaN, 2]],
    ["(alpha * 2)::TINYINT", [20, NaN, NaN, NaN]],
    ["alpha / delta", [-0.5, 3, NaN, Math.fround(270 / 89)]],
    ["redshift BETWEEN 1 AND 2 AND type IN ('M')", [0, 0, 0, 1]],
    [`CASE WHEN delta > 0 THEN upper("population") END`, [undefined, "BLUE", undefined, "RED"]],
  ])("%s", async (expression, values) => expect(await feature(expression)).toEqual(values));

  test.each([
    ["u + Y", /is the target/],
    ["y.abs()", /not allowed/],
    ["u + (SELECT 1)", /subquery is not allowed/],
    ["u + random()", /function "random" is not allowed/],
    ["avg(u) OVER ()", /not allowed/],
    ["sum(u)", /function "sum" is not allowed/],
    ["repeat(type, 9)", /function "repeat" is not allowed/],
    ["COLUMNS('u')", /not allowed/],
    ["#1", /not allowed/],
    ["u FROM other", /more than an expression/],
    ["u; SELECT 2", /more than an expression/],
    ["u +", /syntax error/],
    ["'u'", /names no column/],
  ])("refuses %s", async (expression, message) => {
    await expect(feature(expression)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(message),
    });
  });
});
