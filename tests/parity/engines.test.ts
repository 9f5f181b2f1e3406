import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type Dataset, findLearner, type Goal } from "@foldfarm/learners";
import { expect, test } from "vitest";
import {
  BINARY,
  MULTICLASS,
  puncture,
  REGRESSION,
  sampleRows,
  tryLearner,
} from "../../packages/learners/src/contract.suite.ts";
import { withEngine } from "../../packages/learners/src/engines/engines.suite.ts";
import { pythonPath } from "../../packages/learners/src/engines/environment.ts";

const SEED = 7;
const STOPPING = { rounds: 150, patience: 5 };

/** `both` goes to foldfarm and to the package alike. `theirs` spells out what foldfarm sets or words otherwise. */
type Case = [title: string, goal: Goal, both: object, theirs: object, ours?: object];

const XGBOOST = {
  learning_rate: 0.3,
  max_depth: 4,
  subsample: 0.8,
  colsample_bynode: 0.7,
  max_cat_to_onehot: 1,
};
const LIGHTGBM = {
  learning_rate: 0.3,
  num_leaves: 12,
  min_data_in_leaf: 10,
  bagging_fraction: 0.8,
  bagging_freq: 1,
  feature_fraction: 0.75,
  min_data_per_group: 10,
};
const CATBOOST = { learning_rate: 0.5, depth: 4, l2_leaf_reg: 1 };
const RISING_IN_X = { monotone_constraints: { x: 1, y: -1 } };

const CASES: Record<string, Case[]> = {
  xgboost: [
    ["two classes", BINARY, XGBOOST, { objective: "binary:logistic" }],
    ["three classes", MULTICLASS, XGBOOST, { objective: "multi:softprob", num_class: 3 }],
    ["regression", REGRESSION, XGBOOST, {}],
    [
      "another loss, with constraints",
      REGRESSION,
      { ...XGBOOST, objective: "reg:absoluteerror" },
      { eval_metric: "rmse", monotone_constraints: "(1,-1,0,0)", interaction_constraints: "[[0,3],[1]]" },
      { ...RISING_IN_X, interaction_constraints: [["x", "group"], ["y"]] },
    ],
  ],
  lightgbm: [
    ["two classes", BINARY, LIGHTGBM, { objective: "binary" }],
    ["three classes", MULTICLASS, LIGHTGBM, { objective: "multiclass", num_class: 3 }],
    ["regression", REGRESSION, LIGHTGBM, { objective: "regression" }],
    [
      "another loss, with constraints",
      REGRESSION,
      { ...LIGHTGBM, objective: "huber", extra_trees: true },
      { metric: "l2", monotone_constraints: [1, -1, 0, 0], interaction_constraints: [[0, 3], [1]] },
      { ...RISING_IN_X, interaction_constraints: [["x", "group"], ["y"]] },
    ],
  ],
  catboost: [
    ["two classes", BINARY, CATBOOST, { loss_function: "Logloss" }],
    ["three classes", MULTICLASS, CATBOOST, { loss_function: "MultiClass" }],
    ["regression", REGRESSION, CATBOOST, { loss_function: "RMSE" }],
    [
      "another loss, with constraints",
      REGRESSION,
      { ...CATBOOST, loss_function: "Huber:delta=2" },
      { eval_metric: "RMSE", monotone_constraints: [1, -1, 0, 0] },
      RISING_IN_X,
    ],
  ],
};

/** Training, validation and test rows, with weights, missing values and a category. */
function rowsFor(goal: Goal): Dataset[] {
  return [800, 200, 300].map((rows, part) => ({
    ...puncture(sampleRows(goal, rows, part + 1)),
    weights: new Float64Array(rows).map((_, row) => 0.5 + (row % 2)),
  }));
}

const asJson = ({ features, target, weights }: Dataset) => ({
  cells: features.columns.map((column) =>
    column.kind === "numeric"
      ? [...column.values]
      : Array.from(column.codes, (code) => (code < 0 ? NaN : code)),
  ),
  target: [...target],
  weights: [...weights!],
});

function askPackage(library: string): { predictions: number[]; rounds: number }[] {
  const request = CASES[library].map(([, goal, both, theirs]) => ({
    library,
    params: { ...both, ...theirs, [library === "catboost" ? "random_seed" : "seed"]: SEED },
    stopping: STOPPING,
    classes: goal.kind === "classification" ? goal.classes : 0,
    rows: rowsFor(goal).map(asJson),
  }));
  const script = fileURLToPath(new URL("engines.py", import.meta.url));
  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
  return JSON.parse(
    execFileSync(pythonPath(), [script], { input: JSON.stringify(request), encoding: "utf8", env }),
  );
}

for (const [library, cases] of Object.entries(CASES)) {
  await withEngine(library, () => {
    let answers: ReturnType<typeof askPackage> | undefined;
    cases.forEach(([title, goal, both, , ours], place) => {
      test(`predicts as the Python package does: ${title}`, async () => {
        const expected = (answers ??= askPackage(library))[place];
        const { fit, predict } = tryLearner(
          findLearner(library)!,
          { ...STOPPING, ...both, ...ours },
          library,
        );
        const [train, valid, held] = rowsFor(goal);
        const { model, rounds } = await fit(goal, { train, valid, seed: SEED });
        const [predictions] = await predict(goal, model, held.features);
        expect(rounds).toBe(expected.rounds);
        expect(rounds).toBeGreaterThan(3);
        expect(
          Math.max(...predictions.map((value, at) => Math.abs(value - expected.predictions[at]))),
        ).toBeLessThan(1e-6);
      });
    });
  });
}
