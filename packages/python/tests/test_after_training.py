"""Intervals, reasons, and the results that come with a page."""

import html
import pickle
from pathlib import Path

import numpy as np
import pytest
from conftest import QUICK, customers, prices
from sklearn.metrics import roc_auc_score

import foldfarm


def test_intervals_cover_new_rows(price: foldfarm.Model) -> None:
    test = prices(3000, seed=1)
    answers = price.predict(test, interval=0.9)
    assert list(answers) == ["price", "lower_price", "upper_price"]
    assert 0.86 < test["price"].between(answers["lower_price"], answers["upper_price"]).mean() < 0.94
    with pytest.raises(foldfarm.InputError, match="90"):
        price.predict(test, interval=90)


def test_label_sets_and_reasons_hold_the_callers_labels() -> None:
    train = customers().assign(Churn=lambda rows: rows["Churn"] == "Yes")
    model = foldfarm.fit(train, "Churn", ensemble={"review": {"below": 0.8}}, **QUICK)
    answers = model.predict(train.head(60), interval=0.99, reasons=1, details=True)
    assert {tuple(labels) for labels in answers["labels_Churn"]} == {(False,), (True,), (False, True)}
    assert answers["reasons_for"].tolist() == [True] * 60
    total = answers[["base_value", "contribution_1", "contribution_rest"]].sum(axis=1)
    np.testing.assert_allclose(total, model.predict_proba(train.head(60))[True], atol=1e-6)
    assert answers["review"][total.between(0.3, 0.7)].all()
    assert not answers["review"][total > 0.9].any()


@pytest.mark.filterwarnings("ignore:Drift")
def test_reasons_add_up_from_the_background(price: foldfarm.Model) -> None:
    rows, background = prices(120, seed=1), prices(400, seed=2).query("area > 150")
    answers = price.predict(rows, reasons=2, background=background)
    np.testing.assert_allclose(answers["base_value"], price.predict(background).mean(), rtol=1e-3)
    np.testing.assert_allclose(answers.filter(regex="^(base|contribution)").sum(axis=1), answers["price"], rtol=1e-6)
    assert answers["reason_1"].mode()[0] == "area"


def test_explain_ranks_the_callers_columns(churn: foldfarm.Model) -> None:
    rows = customers(seed=1)
    result = churn.explain(rows)
    assert [column["name"] for column in result.importance] == ["tenure", "plan", "noise"]
    assert churn.explain(rows.drop(columns="Churn").to_numpy(), rows["Churn"].to_numpy()) == result
    assert "score" not in churn.explain(rows.drop(columns="Churn"))


def test_evaluate_scores_later_rows(churn: foldfarm.Model) -> None:
    rows = customers(seed=1).assign(region=["north", "south"] * 150)
    result = foldfarm.load("churn").evaluate(rows, by="region")
    assert result.score == pytest.approx(roc_auc_score(rows["Churn"], churn.predict_proba(rows)["Yes"]))
    assert (result.claimed, result.segments[0]["column"]) == (churn.score, "region")
    unlabelled = rows.drop(columns="Churn")
    assert churn.evaluate(unlabelled, rows["Churn"].rename("other")).score == result.score
    assert churn.evaluate(unlabelled).score is None


def test_compare_takes_models_and_folders(churn: foldfarm.Model) -> None:
    worse = foldfarm.fit(customers(), "Churn", metric="roc_auc", drop=["tenure"], **QUICK)
    result = foldfarm.compare("churn", worse)
    assert result["difference"] == pytest.approx(worse.score - churn.score)
    assert result.interval[1] < 0
    assert [change["setting"] for change in result.changes] == ["data.drop"]
    assert result.verdict in " ".join(repr(result).split())
    assert pickle.loads(pickle.dumps(result)).folds_won == {"a": 2, "b": 0, "of": 2}


def test_a_page_stays_inside_its_frame(churn: foldfarm.Model, tmp_path: Path) -> None:
    churn.report().save(tmp_path / "report.html")
    assert (tmp_path / "report.html").read_bytes() == Path("churn/report.html").read_bytes()
    shown = churn._repr_html_()
    assert shown is not None
    assert shown.count("<") == 2
    assert churn.summary["run"] in html.unescape(shown)
