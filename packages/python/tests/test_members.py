"""The caller's own estimators as members."""

import importlib
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from conftest import QUICK, customers, prices
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

import foldfarm

ALONE = QUICK | {"learners": None}


def test_an_estimator_gives_what_it_would_give_on_the_same_folds() -> None:
    train = prices()
    model = foldfarm.fit(train, "price", members=[LinearRegression()], **ALONE)
    assert model.leaderboard()["name"].tolist() == ["LinearRegression"]
    valid, rows = model.folds == 0, train[["area", "age"]]
    expected = LinearRegression().fit(rows[~valid], train["price"][~valid]).predict(rows[valid])
    np.testing.assert_allclose(model.oof["price"][valid], expected, atol=0.01)


def test_an_estimator_can_be_swept() -> None:
    sweep = {"method": "grid", "prune": False, "space": {"alpha": {"choose": [1e5, 0.1]}}}
    model = foldfarm.fit(prices(), "price", members=[{"learner": Ridge(), "sweep": sweep}], **ALONE)
    best, worst = sorted(model.summary["sweeps"][0]["trials"], key=lambda trial: trial["loss"])
    assert (best["params"], worst["params"]) == ({"alpha": 0.1}, {"alpha": 1e5})
    assert worst["loss"] > 2 * best["loss"]
    with pytest.raises(foldfarm.InputError, match='Ridge has no parameter "alfa"'):
        foldfarm.fit(prices(), "price", members=[{"learner": Ridge(), "params": {"alfa": 1}}], **ALONE)


def test_a_pipeline_that_names_columns_gets_a_frame() -> None:
    columns = make_column_transformer((OneHotEncoder(), ["plan"]), ("passthrough", ["tenure"]))
    members = [make_pipeline(columns, LogisticRegression()), LogisticRegression()]
    board = foldfarm.fit(customers(), "Churn", metric="roc_auc", members=members, **ALONE).leaderboard()
    assert sorted(board["name"]) == ["LogisticRegression", "LogisticRegression-2"]
    assert board["score"].min() > 0.85


def test_a_member_that_fails_is_a_warning() -> None:
    with pytest.warns(foldfarm.FoldfarmWarning, match="is a classifier, and the task is regression"):
        foldfarm.fit(prices(), "price", members=[LogisticRegression()], **QUICK)


SOURCE = """
import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin

class Fixed(RegressorMixin, BaseEstimator):
    def fit(self, X, y):
        return self

    def predict(self, X):
        return np.full(len(X), VALUE)
"""


def test_a_class_with_no_module_is_saved_with_the_model() -> None:
    notebook = {"__name__": "__main__", "VALUE": 42.0}
    exec(SOURCE, notebook)
    first = foldfarm.fit(prices(), "price", members=[notebook["Fixed"]()], out="fixed", **ALONE)
    notebook["VALUE"] = 7.0
    second = foldfarm.fit(prices(), "price", members=[notebook["Fixed"]()], **ALONE)
    assert [model.predict(prices(1))[0] for model in (first, second, first)] == [42, 7, 42]
    prices(3).to_csv("three.csv", index=False)
    subprocess.run([sys.executable, "-m", "foldfarm", "predict", "fixed", "three.csv", "--out", "42.csv"], check=True)
    assert pd.read_csv("42.csv")["price"].tolist() == [42, 42, 42]


def test_editing_an_imported_module_trains_again(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.syspath_prepend(tmp_path)
    for value in ("1.0", "20.0"):
        (tmp_path / "own_models.py").write_text(f"{SOURCE}\nVALUE = {value}\n")
        module = importlib.reload(importlib.import_module("own_models"))
        model = foldfarm.fit(prices(), "price", members=[module.Fixed()], **ALONE)
        assert model.oof["price"].unique().tolist() == [float(value)]
