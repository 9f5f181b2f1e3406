"""MAPIE's 90% intervals around LightGBM, by its cross-conformal method and by conformalised quantile regression."""

import json
import logging
import sys
import warnings

import mapie
import pandas as pd
from lightgbm import LGBMRegressor
from mapie.regression import ConformalizedQuantileRegressor, CrossConformalRegressor
from sklearn.model_selection import KFold, train_test_split

warnings.simplefilter("ignore")
logging.disable(logging.INFO)
request = json.load(sys.stdin)
level = request["level"]
train, test = (pd.read_csv(request[name]).drop(columns="id") for name in ("train", "test"))
target = train.pop(request["target"])
columns = pd.get_dummies(pd.concat([train, test]), dtype=float).to_numpy()
train, test = columns[: len(train)], columns[len(train) :]

folds = KFold(5, shuffle=True, random_state=0)
# The default method holds a number for each pair of a training and a test row, which takes gigabytes on large tables.
method = "plus" if len(train) <= 5000 else "base"
crossed = CrossConformalRegressor(LGBMRegressor(verbose=-1), confidence_level=level, cv=folds, method=method)
crossed.fit_conformalize(train, target)

fit_rows, held_rows, fit_target, held_target = train_test_split(train, target, test_size=0.25, random_state=0)
booster = LGBMRegressor(objective="quantile", alpha=0.5, verbose=-1)
quantiles = ConformalizedQuantileRegressor(booster, confidence_level=level)
quantiles.fit(fit_rows, fit_target).conformalize(held_rows, held_target)

bounds = {
    name: model.predict_interval(test)[1][:, :, 0].tolist()
    for name, model in (("cross-conformal", crossed), ("CQR", quantiles))
}
print(json.dumps({"version": mapie.__version__, "bounds": bounds}))
