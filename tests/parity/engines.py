"""What each library's own Python package predicts, for the cases that engines.test.ts sends."""

import json
import sys

import catboost
import lightgbm
import numpy as np
import pandas as pd
import xgboost

CATEGORY = 3


def arrays_of(data):
    weights = data.get("weights")
    return np.array(data["cells"], dtype=np.float32).T, np.array(data["target"]), weights and np.array(weights)


def by_xgboost(params, stopping, train, valid, test):
    def matrix(cells, target, weights):
        return xgboost.DMatrix(cells, target, weight=weights, feature_types=list("qqqc"), enable_categorical=True)

    booster = xgboost.train(
        {**params, "nthread": 1},
        matrix(*train),
        stopping["rounds"],
        evals=[(matrix(*valid), "valid")],
        early_stopping_rounds=stopping["patience"],
        verbose_eval=False,
    )
    rounds = booster.best_iteration + 1
    return booster.predict(matrix(*test), iteration_range=(0, rounds)), rounds


def by_lightgbm(params, stopping, train, valid, test):
    rows = lightgbm.Dataset(*train[:2], weight=train[2], categorical_feature=[CATEGORY])
    booster = lightgbm.train(
        {**params, "num_threads": 1, "deterministic": True, "force_row_wise": True, "verbosity": -1},
        rows,
        stopping["rounds"],
        valid_sets=[rows.create_valid(*valid[:2], weight=valid[2])],
        callbacks=[lightgbm.early_stopping(stopping["patience"], verbose=False)],
    )
    return booster.predict(test[0]), booster.best_iteration


def by_catboost(params, stopping, train, valid, test):
    def frame(cells):
        return pd.DataFrame(cells).fillna({CATEGORY: -1}).astype({CATEGORY: int})

    def pool(cells, target, weights):
        return catboost.Pool(frame(cells), target, weight=weights, cat_features=[CATEGORY])

    is_regression = params["loss_function"] not in ("Logloss", "MultiClass")
    model = (catboost.CatBoostRegressor if is_regression else catboost.CatBoostClassifier)(
        **params,
        iterations=stopping["rounds"],
        early_stopping_rounds=stopping["patience"],
        counter_calc_method="SkipTest",
        thread_count=1,
        allow_writing_files=False,
        verbose=False,
    ).fit(pool(*train), eval_set=pool(*valid))
    return (model.predict if is_regression else model.predict_proba)(frame(test[0])), model.tree_count_


def answer(case):
    predict = {"xgboost": by_xgboost, "lightgbm": by_lightgbm, "catboost": by_catboost}[case["library"]]
    values, rounds = predict(case["params"], case["stopping"], *map(arrays_of, case["rows"]))
    if case["classes"] == 2 and values.ndim == 1:
        values = np.column_stack([1 - values.astype(float), values])
    return {"predictions": values.ravel().tolist(), "rounds": rounds}


print(json.dumps([answer(case) for case in json.load(sys.stdin)]))
