import { expect, test } from "vitest";
import { synthStellar } from "./stellar.ts";

const { train, test: unlabelled, answers } = synthStellar({ rows: 20_000, seed: 1 });
const cells = (name: string): (string | number)[] => [
  ...train.find((column) => column.name === name)!.values,
];

test("has the competition's columns, and answers for the test rows", () => {
  const names = "id alpha delta u g r i z redshift spectral_type galaxy_population class".split(" ");
  expect(train.map(({ name }) => name)).toEqual(names);
  expect(unlabelled.map(({ name }) => name)).toEqual(names.slice(0, -1));
  expect(answers[0]).toEqual(unlabelled[0]);
  expect(answers[0].values[0]).toBe(20_000);
});

test("a seed decides the rows", () => {
  expect(synthStellar({ rows: 50, seed: 2 })).toEqual(synthStellar({ rows: 50, seed: 2 }));
  expect(synthStellar({ rows: 50, seed: 2 })).not.toEqual(synthStellar({ rows: 50, seed: 3 }));
});

test.each([
  ["GALAXY", 0.654, 0.482],
  ["QSO", 0.203, 1.799],
  ["STAR", 0.143, 0.056],
])("%s has the published share and median redshift", (label, share, median) => {
  const labels = cells("class");
  const redshifts = Float64Array.from(
    cells("redshift").filter((_, row) => labels[row] === label),
    Number,
  ).sort();
  expect(Math.abs(redshifts.length / labels.length - share)).toBeLessThan(0.012);
  expect(Math.abs(redshifts[redshifts.length >> 1] / median - 1)).toBeLessThan(0.06);
});

test("the categories are cuts of colours, closed on the right", () => {
  const [u, g, r] = ["u", "g", "r"].map((name) => cells(name) as number[]);
  const types = ["M", "G/K", "A/F", "O/B"];
  expect(cells("spectral_type")).toEqual(
    r.map((_, row) => types[[-1, -0.5, 0].filter((cut) => r[row] - g[row] > cut).length]),
  );
  expect(cells("galaxy_population")).toEqual(
    r.map((_, row) => (u[row] - r[row] > 2.2 ? "Red_Sequence" : "Blue_Cloud")),
  );
});
