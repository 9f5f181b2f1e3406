"""The notebook that `pnpm bench engines` is set against: read, loop over folds and seeds, save predictions."""

import json
import sys
from importlib import import_module
from multiprocessing import Pool

import numpy as np
import pandas as pd

request = json.load(sys.stdin)
library = import_module(request["library"])
params, stopping = request["params"], request["stopping"]
train, test = (pd.read_csv(request[name], engine="pyarrow", index_col="id") for name in ("train", "test"))
truth, classes = pd.factorize(train.pop("class"), sort=True)
for name in train.select_dtypes(exclude="number"):
    train[name] = train[name].astype("category")
    test[name] = test[name].astype(train[name].dtype)
folds = pd.read_csv(request["folds"])["fold"].to_numpy()


def by_xgboost(valid, seed):
    def matrix(rows, labels=None):
        return library.DMatrix(rows, labels, enable_categorical=True, nthread=1)

    checking = matrix(train[valid], truth[valid])
    booster = library.train(
        {**params, "objective": "multi:softprob", "num_class": len(classes), "seed": seed, "nthread": 1},
        matrix(train[~valid], truth[~valid]),
        stopping["rounds"],
        evals=[(checking, "valid")],
        early_stopping_rounds=stopping["patience"],
        verbose_eval=False,
    )
    return [booster.predict(rows, iteration_range=(0, booster.best_iteration + 1)) for rows in (checking, matrix(test))]


def by_lightgbm(valid, seed):
    own = {"objective": "multiclass", "num_class": len(classes), "force_row_wise": True, "verbosity": -1}
    fitting = library.Dataset(train[~valid], truth[~valid])
    booster = library.train(
        {**params, **own, "seed": seed, "num_threads": 1},
        fitting,
        stopping["rounds"],
        valid_sets=[fitting.create_valid(train[valid], truth[valid])],
        callbacks=[library.early_stopping(stopping["patience"], verbose=False)],
    )
    return [booster.predict(rows, num_threads=1) for rows in (train[valid], test)]


def fit(cell):
    fold, seed = cell
    return {"xgboost": by_xgboost, "lightgbm": by_lightgbm}[request["library"]](folds == fold, seed)


cells = [(fold, seed) for fold in np.unique(folds) for seed in range(request["seeds"])]
# A process for each core is quicker than threads within a model.
with Pool(request["processes"]) as pool:
    results = pool.map(fit, cells, chunksize=1)
oof = np.zeros((len(train), len(classes)))
for (fold, _), (held, _) in zip(cells, results):
    oof[folds == fold] += held / request["seeds"]
pd.DataFrame(np.mean([predicted for _, predicted in results], 0), test.index, classes).to_csv(request["out"])
print(json.dumps({"loss": -np.log(oof[np.arange(len(truth)), truth]).mean(), "version": library.__version__}))
