import { allRows, createRng, dot } from "@foldfarm/core";
import { expect, test } from "vitest";
import { leadingComponents } from "../sparse/components.ts";
import {
  indicatorMatrix,
  MatrixBuilder,
  project,
  type SparseMatrix,
  sumOfProjections,
} from "../sparse/matrix.ts";
import { Multiplier } from "../sparse/multiplier.ts";
import { crossFit } from "./cross-fit.ts";
import { descend, Descent } from "./descent.ts";
import { logisticLoss, softmaxLoss, squaredLoss } from "./losses.ts";
import { thresholdsOf } from "./thresholds.ts";

const [ROWS, WIDTH] = [120, 9];
const rng = createRng(1);
const vector = (valueAt: (row: number) => number) => new Float64Array(ROWS).map((_, row) => valueAt(row));

function matrixOf(columns: readonly Float64Array[]): SparseMatrix {
  const builder = new MatrixBuilder();
  for (let row = 0; row < ROWS; row++) {
    columns.forEach((column, at) => column[row] !== 0 && builder.add(at, column[row]));
    builder.endRow();
  }
  return builder.finish(columns.length);
}

const columns = Array.from({ length: WIDTH }, () =>
  vector(() => (rng.uniform() < 0.5 ? Math.fround(rng.uniform()) : 0)),
);
const blocks = [
  [matrixOf(columns.slice(0, 4))],
  [indicatorMatrix(Int32Array.from(allRows(ROWS)), ROWS), matrixOf(columns.slice(4))],
];
const signal = vector((row) => 3 * columns[0][row] - 2 * columns[5][row] + 0.3 * rng.normal());
const classes = signal.map((value) => Number(value > 0) + Number(value > 1));

test.for([
  ["squared", squaredLoss, [signal]],
  ["logistic", logisticLoss, [classes.map((label) => +(label > 0))]],
  ["softmax", softmaxLoss, [0, 1, 2].map((label) => classes.map((own) => +(own === label)))],
] as const)("the %s loss ends where its penalised gradient is zero", ([, loss, targets]) => {
  const [weights, penalty, multiplier] = [vector((row) => row % 3), 0.5, new Multiplier(blocks)];
  const model = new Descent({ loss, targets, weights });
  descend(multiplier, [model], { penalty, mostSteps: 100, leastGain: 1e-12 });
  const found = multiplier.featureWeights(model.coefficients).flatMap((block) => [...block]);
  const scores = targets.map((_, output) =>
    vector((row) =>
      columns.reduce(
        (sum, column, at) => sum + column[row] * found[at * targets.length + output],
        model.intercepts[output],
      ),
    ),
  );
  const predictions = scores.map((each) => each.slice());
  loss.predict(scores, predictions);
  targets.forEach((target, output) => {
    const errors = vector((row) => weights[row] * (predictions[output][row] - target[row]));
    columns.forEach((column, at) =>
      expect(dot(column, errors) + penalty * found[at * targets.length + output]).toBeCloseTo(0, 2),
    );
  });
});

test.for([false, true])(
  "a row's cross-fitted score is not told its own target (emphasis: %s)",
  (emphasise) => {
    // Each row has a feature of its own, so a model that saw the row would reproduce its random target.
    const ownFeature = [[indicatorMatrix(Int32Array.from(allRows(ROWS)), ROWS)]];
    const folds = [0, 1, 2].map((fold) => allRows(ROWS).filter((row) => row % 3 === fold));
    const problem = { loss: squaredLoss, targets: [signal], weights: vector(() => 1) };
    const { scores, weights, intercept } = crossFit(new Multiplier(ownFeature), problem, folds, {
      emphasise,
    });
    for (const rows of folds) expect(new Set(Array.from(rows, (row) => scores[row])).size).toBe(1);
    expect(new Set(sumOfProjections(ownFeature, weights, [intercept])).size).toBe(ROWS);
  },
);

test("components recover a matrix of low rank, and the spare ones are zero", () => {
  const mixed = columns.map((_, at) => vector((row) => columns[0][row] * at + columns[1][row] * (at % 3)));
  const matrix = [matrixOf(mixed)];
  const places = project(matrix, leadingComponents(matrix, 4, rng), 4);
  for (let row = 0; row < ROWS; row++) {
    const own = [...places.subarray(4 * row, 4 * row + 4)];
    expect(Math.hypot(...own)).toBeCloseTo(Math.hypot(...mixed.map((column) => column[row])), 3);
    expect(own.slice(2)).toEqual([0, 0]);
  }
});

test.for([
  [
    [5, 1, 3, 3, 5],
    [1, 3],
  ],
  [[2, 2], []],
  [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [3, 6],
  ],
  [[0, 1, 2, 9, 9, 9, 9, 9, 9, 9], [2]],
])("two thresholds of %j are %j", ([values, expected]) => {
  expect(thresholdsOf(Float64Array.from(values), 2)).toEqual(expected);
});
