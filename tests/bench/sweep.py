"""Optuna's TPE over LightGBM on given folds. Prints each finished trial's pooled OOF score and its CPU time, as JSON."""

import json
import sys
import time

import lightgbm
import numpy as np
import optuna
import pandas as pd
from sklearn.metrics import roc_auc_score

request = json.load(sys.stdin)
train, fold_file, target, metric, trials, seed = (
    request[key] for key in ("train", "folds", "target", "metric", "trials", "seed")
)
table = pd.read_csv(train, skipinitialspace=True)
folds = pd.read_csv(fold_file)["fold"].to_numpy()
features = table.drop(columns=["id", target])
for name in features.select_dtypes(exclude="number"):
    features[name] = features[name].astype("category")
is_binary = metric == "roc_auc"
truth = (table[target] == max(table[target])).to_numpy(float) if is_binary else table[target].to_numpy(float)

start = time.process_time()
# Binned once and kept for every trial, as a careful user would.
splits = []
finished = []
for fold in np.unique(folds):
    valid = folds == fold
    fitting = lightgbm.Dataset(features[~valid], truth[~valid], params={"feature_pre_filter": False, "verbosity": -1})
    splits.append((valid, fitting, fitting.create_valid(features[valid], truth[valid])))


def objective(trial):
    params = {
        "objective": "binary" if is_binary else "regression",
        "num_threads": 1,
        "verbosity": -1,
        "feature_pre_filter": False,
        "bagging_freq": 1,
        "learning_rate": trial.suggest_float("learning_rate", 0.02, 0.12, log=True),
        "num_leaves": trial.suggest_int("num_leaves", 6, 200, log=True),
        "min_data_in_leaf": trial.suggest_int("min_data_in_leaf", 1, 60, log=True),
        "lambda_l2": trial.suggest_float("lambda_l2", 0.05, 30, log=True),
        "bagging_fraction": trial.suggest_float("bagging_fraction", 0.5, 1),
        "feature_fraction": trial.suggest_float("feature_fraction", 0.2, 1),
    }
    oof = np.zeros(len(truth))
    for step, (valid, fitting, checking) in enumerate(splits):
        stopping = lightgbm.early_stopping(60, verbose=False)
        model = lightgbm.train(params, fitting, 5000, valid_sets=[checking], callbacks=[stopping])
        oof[valid] = model.predict(features[valid], num_threads=1)
        done = np.any([rows for rows, _, _ in splits[: step + 1]], axis=0)
        errors = oof[done] - truth[done]
        score = roc_auc_score(truth[done], oof[done]) if is_binary else float(np.sqrt(np.mean(errors**2)))
        trial.report(score, step)
        if not done.all() and trial.should_prune():
            raise optuna.TrialPruned
    finished.append({"score": score, "seconds": time.process_time() - start})
    return score


optuna.logging.set_verbosity(optuna.logging.WARNING)
sampler = optuna.samplers.TPESampler(seed=seed)
study = optuna.create_study(direction="maximize" if is_binary else "minimize", sampler=sampler, pruner=optuna.pruners.MedianPruner())
study.optimize(objective, n_trials=trials)
print(json.dumps({"finished": finished, "score": study.best_value, "seconds": time.process_time() - start}))
