import { allRows, createRng, dot, factorCholesky, mean, solveLower, solveUpper } from "@foldfarm/core";
import { Heap } from "@foldfarm/kernels";
import { expect, test } from "vitest";
import { numeric, puncture, REGRESSION, sampleRows, skill, tryLearner } from "../contract.suite.ts";
import { coordinatesOf, type Covariance, mixColumns } from "./covariance.ts";
import { Likelihood } from "./likelihood.ts";
import { params } from "./params.ts";
import { fitGrid, placeRows, takePlaces } from "./places.ts";
import { openPosterior, solveExactly } from "./posterior.ts";
import { Space } from "./space.ts";
import { gp } from "./spec.ts";
import { TermDials } from "./term-dials.ts";

// A count that fills no whole tile, so that the padding is tested too.
const ROWS = 45;
const { features, target } = puncture(sampleRows(REGRESSION, ROWS, 1));
const grid = fitGrid(features);
const places = placeRows(grid, features);
const known = {
  outputs: [Float32Array.from(target, (value) => value / 3)],
  weights: Float32Array.from(target, (_, row) => 0.5 + (row % 2)),
};
const rng = createRng(2);
const dials = [true, false].map((isRound) => new TermDials(grid, isRound, params.parse({})));
for (const { values } of dials.flatMap(({ all }) => all))
  values.forEach((_, at) => (values[at] += 0.2 * rng.normal()));
const covarianceOf = (noise = 0.1, level = 0.2): Covariance => ({
  terms: dials.map((each) => each.term()),
  noise,
  level,
});

/** The covariance by its definition, in doubles. */
function covariancesBy({ terms, level }: Covariance): (a: number, b: number) => number {
  const coordinates = terms.map((term) => mixColumns(coordinatesOf(term, places), ROWS, term.mixing));
  return (a, b) =>
    terms.reduce((sum, { isRound, variance, smoothness, penalties }, term) => {
      const gaps = grid.axes.map(
        (_, axis) => coordinates[term][axis * ROWS + a] - coordinates[term][axis * ROWS + b],
      );
      let distance = gaps.reduce((total, gap) => total + (isRound ? gap * gap : Math.abs(gap)), 0);
      penalties.forEach(
        (penalty, at) =>
          (distance += penalty * +(places.codes[at * ROWS + a] !== places.codes[at * ROWS + b])),
      );
      const radius = isRound ? Math.sqrt(distance) : distance;
      return sum + variance * (1 + smoothness * radius) * Math.exp(-radius);
    }, level);
}

/** A textbook Gaussian process on some of the rows. */
function textbook(covariance: Covariance, rows: Uint32Array) {
  const between = covariancesBy(covariance);
  const matrix = Float64Array.from(
    [...rows].flatMap((a) =>
      [...rows].map((b) => between(a, b) + (a === b ? covariance.noise / known.weights[a] : 0)),
    ),
  );
  let logDeterminant = 0;
  const factor = factorCholesky(matrix, rows.length, (pivot) => ((logDeterminant += Math.log(pivot)), pivot));
  const solution = Float64Array.from(rows, (row) => known.outputs[0][row]);
  solveLower(factor, solution);
  const loss = (logDeterminant + dot(solution, solution)) / 2;
  solveUpper(factor, solution);
  return {
    loss,
    meanAt: (row: number) =>
      dot(
        solution,
        Float64Array.from(rows, (other) => between(row, other)),
      ),
  };
}

test("the slopes of the likelihood agree with finite differences", () => {
  const covariance = covarianceOf();
  const slopes = new Likelihood(new Space(new Heap(), grid, covariance, ROWS), ROWS, known).slopes(
    places,
    allRows(ROWS),
  );
  dials.forEach((each, at) => each.addSlopes(covariance.terms[at], places, slopes.terms[at]));
  const step = 0.005;
  const differenceOf = (at: (shift: number) => Covariance) =>
    (textbook(at(step), allRows(ROWS)).loss - textbook(at(-step), allRows(ROWS)).loss) / (2 * step);
  expect(slopes.byLogNoise).toBeCloseTo(
    differenceOf((shift) => covarianceOf(0.1 * Math.exp(shift))),
    2,
  );
  expect(slopes.byLogLevel).toBeCloseTo(
    differenceOf((shift) => covarianceOf(0.1, 0.2 * Math.exp(shift))),
    2,
  );
  for (const { values, slopes: found } of dials.flatMap(({ all }) => all)) {
    values.forEach((value, at) => {
      const expected = differenceOf((shift) => ((values[at] = value + shift), covarianceOf()));
      values[at] = value;
      expect(found[at]).toBeCloseTo(expected, 2);
    });
  }
});

test("means, and means with a row left out, are the textbook's", () => {
  const process = { grid, places, covariance: covarianceOf() };
  const { solutions, leftOut } = solveExactly(process, known, 10);
  const whole = textbook(process.covariance, allRows(ROWS));
  openPosterior(process, { solutions })(places).forEach((value, row) =>
    expect(value).toBeCloseTo(whole.meanAt(row), 4),
  );

  const last = allRows(ROWS).slice(-leftOut.length);
  const byNeighbours = openPosterior(process, { known, neighbours: ROWS - 1 })(
    takePlaces(places, last),
    last,
  );
  last.forEach((row, at) => {
    const expected = textbook(
      process.covariance,
      allRows(ROWS).filter((other) => other !== row),
    ).meanAt(row);
    expect(leftOut[at]).toBeCloseTo(expected, 4);
    expect(byNeighbours[at]).toBeCloseTo(expected, 4);
  });
});

test("it finds the few columns that matter, and neighbours predict nearly as well as all rows", async () => {
  const draw = (rows: number, seed: number) => {
    const own = createRng(seed);
    const values = Array.from({ length: 12 }, () => Float32Array.from({ length: rows }, () => own.normal()));
    const wave = Float64Array.from(values[0], (x, row) => Math.sin(2 * x) * values[1][row]);
    return {
      features: { rows, columns: values.map((column, at) => numeric(`x${at}`, column)) },
      target: wave,
    };
  };
  const [train, held] = [draw(800, 1), draw(300, 2)];
  const predict = (settings: object) =>
    tryLearner(gp, settings).fitAndPredict(REGRESSION, { train }, held.features);
  const [unlearnt, exact, near] = [
    await predict({ steps: 0 }),
    await predict({}),
    await predict({ exactRows: 1 }),
  ];
  expect(skill(REGRESSION, unlearnt, held.target)).toBeLessThan(0.4);
  expect(skill(REGRESSION, exact, held.target)).toBeGreaterThan(0.9);
  expect(mean(near.map((value, row) => Math.abs(value - exact[row])))).toBeLessThan(0.03);
});
