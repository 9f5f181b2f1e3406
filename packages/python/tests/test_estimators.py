"""scikit-learn's contract."""

import os
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest
from conftest import customers, prices
from sklearn.base import BaseEstimator
from sklearn.model_selection import cross_val_score, cross_validate
from sklearn.utils.estimator_checks import parametrize_with_checks

from foldfarm import FoldfarmClassifier, FoldfarmRegressor

QUICK = {"learners": ["linear"], "folds": 2, "n_jobs": 1}

# Each check that cannot pass, with the reason. Every other one must.
SKIPPED = {
    "check_sample_weight_equivalence_on_dense_data": (
        "The copies of a repeated row fall in several folds, and a weighted row in one, so the fold models differ."
    ),
}


@pytest.mark.filterwarnings("ignore::foldfarm.FoldfarmWarning")
@parametrize_with_checks(
    [FoldfarmClassifier(**QUICK), FoldfarmRegressor(**QUICK)], expected_failed_checks=lambda _: SKIPPED
)
def test_estimator_checks(estimator: BaseEstimator, check: Callable[[BaseEstimator], None]) -> None:
    check(estimator)


def test_cross_validation_of_a_frame_leaves_no_files(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    rows = customers()
    target = rows.pop("Churn")
    assert cross_val_score(FoldfarmClassifier(**QUICK), rows, target, cv=2, scoring="roc_auc").min() > 0.85
    assert os.listdir() == []


def test_estimators_come_back_from_joblibs_processes() -> None:
    rows = prices()
    target = rows.pop("price")
    results = cross_validate(FoldfarmRegressor(**QUICK), rows, target, cv=2, n_jobs=2, return_estimator=True)
    assert results["estimator"][0].score(rows[:150], target[:150]) == results["test_score"][0] > 0.75


def test_the_columns_of_probabilities_follow_classes_whichever_is_positive() -> None:
    rows = customers()
    target = rows.pop("Churn")
    estimator = FoldfarmClassifier(metric="f1", options={"positive": "No"}, **QUICK)
    estimator.fit(rows, target, groups=np.arange(300) // 10)
    assert estimator.classes_.tolist() == ["No", "Yes"]
    assert estimator.predict_proba(rows)[target == "Yes", 1].mean() > 0.7
    assert estimator.score(rows, target) > 0.8
