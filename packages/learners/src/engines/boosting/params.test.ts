import { parseSettings } from "@foldfarm/core";
import { expect, test } from "vitest";
import { findLearner } from "../../registry.ts";

const parse = (learner: string, params: object) =>
  parseSettings(findLearner(learner)!.params, params, "params");

test.each([
  ["xgboost", "model_in"],
  ["xgboost", "fmap"],
  ["lightgbm", "forcedsplits_filename"],
  ["lightgbm", "fs"],
  ["lightgbm", "forcedbins_filename"],
  ["lightgbm", "config"],
  ["lightgbm", "output_model"],
  ["catboost", "train_dir"],
  ["catboost", "input_borders"],
  ["catboost", "snapshot_file"],
])("%s refuses the path in %s", (learner, name) => {
  expect(() => parse(learner, { [name]: "some/file" })).toThrow(
    `cannot set "${name}": a request may not name files`,
  );
});

test.each([
  ["lightgbm", { boosting: "gbdt output_model=file" }],
  ["lightgbm", { num_leaves: "31 output_model=file" }],
  ["lightgbm", { "num_leaves=31 output_model": 1 }],
  ["xgboost", { objective: "some/file" }],
  ["catboost", { loss_function: "RMSE;train_dir=file" }],
])("no free text reaches %s: %j", (learner, params) => {
  expect(() => parse(learner, params)).toThrow(/cannot be|has no key|must be a regression loss/);
});

test("aliases become main names, so equal requests are equal", () => {
  expect(parse("lightgbm", { n_estimators: 70, eta: 0.1, subsample: 0.5 })).toStrictEqual(
    parse("lightgbm", { rounds: 70, learning_rate: 0.1, bagging_fraction: 0.5 }),
  );
  expect(parse("xgboost", { eta: 0.1 })).toEqual({ rounds: 1000, patience: 50, learning_rate: 0.1 });
});

test("two names for one parameter are refused", () => {
  expect(() => parse("xgboost", { eta: 0.1, learning_rate: 0.2 })).toThrow("which mean the same");
});

test("a misspelt parameter gets a suggestion", () => {
  expect(() => parse("catboost", { l2_leaf_regg: 1 })).toThrow('Did you mean "l2_leaf_reg"?');
});
