"""The peers of the gbdt and predict benchmarks, on one thread. Imports and reading the rows are not timed."""

import importlib
import json
import sys
import time

import numpy as np
from cases import load_folds

request = json.load(sys.stdin)
classes, is_category = request["case"]["classes"], request["case"]["isCategory"]
categories = [column for column, flag in enumerate(is_category) if flag]
like = request["like"]
peer = importlib.import_module(request["library"])


def by_task(regression, binary, multiclass):
    return multiclass if classes > 2 else binary if classes else regression


def lightgbm(train, valid, rounds, tick=None):
    params = {
        "objective": by_task("l2", "binary", "multiclass"),
        "num_class": by_task(1, 1, classes),
        "learning_rate": like["learningRate"],
        "num_leaves": like["leaves"],
        "lambda_l2": like["l2"],
        "feature_fraction": like["columnSample"],
        "num_threads": 1,
        "verbose": -1,
        **request["params"],
    }
    rows = peer.Dataset(*train, categorical_feature=categories)
    if valid is None:
        return peer.train(params, rows, rounds)
    log = {}
    callbacks = [lambda _: tick(), peer.record_evaluation(log), peer.early_stopping(like["patience"], verbose=False)]
    peer.train(params, rows, rounds, valid_sets=[rows.create_valid(*valid)], callbacks=callbacks, keep_training_booster=True)
    return next(iter(log["valid_0"].values()))


def xgboost(train, valid, rounds, tick):
    class Clock(peer.callback.TrainingCallback):
        def after_iteration(self, *_):
            tick()

    params = {
        "objective": by_task("reg:squarederror", "binary:logistic", "multi:softprob"),
        "num_class": by_task(0, 0, classes),
        "eta": like["learningRate"],
        "lambda": like["l2"],
        "colsample_bytree": like["columnSample"],
        "nthread": 1,
        **request["params"],
    }
    options = {"feature_types": ["c" if flag else "q" for flag in is_category], "enable_categorical": True, "nthread": 1}
    rows = peer.QuantileDMatrix(*train, **options)
    watched = [(peer.QuantileDMatrix(*valid, ref=rows, **options), "valid")]
    log = {}
    stopping = {"early_stopping_rounds": like["patience"], "verbose_eval": False, "callbacks": [Clock()]}
    peer.train(params, rows, rounds, evals=watched, evals_result=log, **stopping)
    return np.power(next(iter(log["valid"].values())), by_task(2, 1, 1)).tolist()


def catboost(train, valid, rounds, tick):
    class Clock:
        def after_iteration(self, _):
            tick()
            return True

    params = {
        "loss_function": by_task("RMSE", "Logloss", "MultiClass"),
        "iterations": rounds,
        "learning_rate": like["learningRate"],
        "thread_count": 1,
        "allow_writing_files": False,
        **request["params"],
    }
    rows, watched = (peer.Pool(*part, cat_features=categories, thread_count=1) for part in (train, valid))
    stopping = {"early_stopping_rounds": like["patience"], "verbose": False, "callbacks": [Clock()]}
    model = peer.CatBoost(params).fit(rows, eval_set=watched, **stopping)
    return np.power(next(iter(model.get_evals_result()["validation"].values())), by_task(2, 1, 1)).tolist()


def with_integer_categories(features, target):
    import pandas

    frame = pandas.DataFrame(features).fillna({column: -1 for column in categories})
    return frame.astype({column: "int32" for column in categories}), target


def seconds_of(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def trace(train, valid, rounds):
    """The validation loss after each round, and the seconds that had passed since the raw columns were given."""
    start, seconds = time.process_time(), []
    losses = fit(train, valid, rounds, lambda: seconds.append(time.process_time() - start))
    return {"losses": losses, "seconds": seconds}


folds = load_folds(request["case"])
if request["library"] == "catboost":
    folds = [[with_integer_categories(*part) for part in fold] for fold in folds]
fit = {"lightgbm": lightgbm, "xgboost": xgboost, "catboost": catboost}[request["library"]]

if request["work"] == "fit":
    # Our side is warm when it is timed, so the peer is warmed too.
    trace(*[[values[:2000] for values in folds[0][0]]] * 2, 2)
    try:
        answer = {"folds": [trace(train, valid, request["rounds"]) for train, valid in folds]}
    except Exception as error:  # Quantised LightGBM can fail a check of its own, and the other peers should still run.
        answer = {"failure": str(error).split(" at /")[0]}
else:
    train, (features, _) = folds[0]
    model = fit(train, None, request["rounds"])
    answer = {
        "seconds": [seconds_of(lambda: model.predict(features, num_threads=1)) for _ in range(request["repeats"])],
        "leaves": sum(tree["num_leaves"] for tree in model.dump_model()["tree_info"]),
    }
print(json.dumps({**answer, "version": peer.__version__}))
