"""Experiments, their files and their errors."""

import datetime
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from conftest import QUICK, customers, prices
from sklearn.linear_model import Ridge
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedGroupKFold, TimeSeriesSplit

import foldfarm

COMMAND = [sys.executable, "-m", "foldfarm"]


def test_the_score_is_that_of_the_oof_predictions(churn: foldfarm.Model) -> None:
    assert churn.score == pytest.approx(roc_auc_score(customers()["Churn"], churn.oof["Yes"]), abs=0.005)
    assert churn.leaderboard().loc[0, ["name", "weight"]].tolist() == ["linear", 1]


def test_the_command_gives_the_same_answers(churn: foldfarm.Model) -> None:
    test = customers(150, seed=1)
    test.to_csv("test.csv", index=False)
    subprocess.run([*COMMAND, "predict", "churn", "test.csv", "--out", "out.csv"], check=True)
    written = pd.read_csv("out.csv").iloc[:, -1]
    np.testing.assert_allclose(churn.predict_proba(test)["Yes"], written, rtol=1e-12)
    np.testing.assert_allclose(churn.predict_proba(Path("test.csv"))["Yes"], written, rtol=1e-12)


def test_a_run_is_repeated_from_the_store_and_found_by_name(churn: foldfarm.Model) -> None:
    again = foldfarm.fit(customers(), "Churn", metric="roc_auc", name="again", note="A note", tags=["a"], **QUICK)
    assert again.summary["cells"] == {"trained": 0, "reused": 2, "failed": 0}
    assert foldfarm.load("again").summary["run"] == again.summary["run"]
    newest = json.loads(subprocess.check_output([*COMMAND, "runs", "--json"]))[0]
    assert (newest["name"], newest["note"], newest["tags"]) == ("again", "A note", ["a"])


def test_a_model_outlives_its_folder_and_its_store() -> None:
    first = foldfarm.fit(prices(), "price", out="reused", store="own", **QUICK)
    shutil.rmtree("own")
    foldfarm.fit(prices().eval("price = -price"), "price", out="reused", store="own", **QUICK)
    assert first.predict(prices()).mean() > 0 > foldfarm.load("reused").predict(prices()).mean()
    first.save("kept")
    pd.testing.assert_series_equal(foldfarm.load("kept").predict(prices()), first.predict(prices()))
    with pytest.raises(foldfarm.InputError, match="not an empty folder"):
        first.save("reused")


def test_an_experiment_may_be_a_file_or_a_dict() -> None:
    prices().to_csv("prices.csv", index=False)
    experiment = {
        "data": {"train": "prices.csv", "target": "price"},
        "folds": {"count": 2},
        "features": [{"sql": {"ratio": "area / (1 + age)"}}],
        "members": [{"learner": "linear"}],
    }
    Path("experiment.yaml").write_text(json.dumps(experiment))
    from_file = foldfarm.run("experiment.yaml", workers=1, progress=False)
    experiment["data"] = {"train": prices(), "target": "price", "test": {"next": prices(5, seed=1)}}
    from_dict = foldfarm.run(experiment, out="stated", workers=1, progress=False)
    pd.testing.assert_frame_equal(from_dict.oof, from_file.oof)
    np.testing.assert_allclose(pd.read_csv("stated/submission_next.csv")["price"], from_dict.predict(prices(5, seed=1)))


def test_learners_add_to_members_and_narrow_a_budget() -> None:
    model = foldfarm.fit(prices(), "price", members=["constant"], seeds=np.int64(2), **QUICK)
    assert model.leaderboard()[["name", "seeds"]].to_numpy().tolist() == [["linear", 2], ["constant", 2]]
    timed = foldfarm.fit(prices(), "price", budget=datetime.timedelta(minutes=1), **QUICK)
    assert set(timed.leaderboard()["learner"]) == {"linear"}


def test_weights_and_groups_may_be_values() -> None:
    train = prices()
    is_wrong = np.arange(300) % 2 == 0
    group = np.arange(300) // 10
    target = train.pop("price") + 1000 * is_wrong
    model = foldfarm.fit(train, target, weight=1.0 - is_wrong, group=group, **QUICK)
    assert abs((model.predict(train) - target)[~is_wrong].mean()) < 20
    assert model.folds.groupby(group).nunique().max() == 1


def test_folds_may_be_a_scikit_learn_splitter() -> None:
    train, group = customers(), np.arange(300) // 7
    splitter = StratifiedGroupKFold(3)
    model = foldfarm.fit(train, "Churn", group=group, **QUICK | {"folds": splitter})
    for fold, (_, valid) in enumerate(splitter.split(train, train["Churn"], group)):
        np.testing.assert_array_equal(np.flatnonzero(model.folds == fold), valid)
    assert len(model.predict(train)) == 300
    with pytest.raises(foldfarm.InputError, match="each fold must train on all other rows"):
        foldfarm.fit(train, "Churn", folds=TimeSeriesSplit())


def test_the_time_may_be_the_index() -> None:
    train = prices().set_axis(pd.date_range("2024-01-01", periods=300, name="day"))
    model = foldfarm.fit(train, "price", time="day", series=False, **QUICK)
    assert model.folds.is_monotonic_increasing
    assert model.predict(train.tail(3)).notna().all()


def test_related_tables() -> None:
    rng = np.random.default_rng(0)
    orders = pd.DataFrame({"customer": rng.integers(0, 200, 1000), "amount": rng.uniform(1, 9, 1000)})
    train = orders.groupby("customer").sum().rename(columns={"amount": "spend"})
    train["spend"] += rng.normal(0, 3, len(train))
    model = foldfarm.fit(train, "spend", tables={"orders": {"file": orders, "key": "customer"}}, **QUICK)
    predicted = model.predict(train.head(5), tables={"orders": orders})
    np.testing.assert_allclose(predicted, train["spend"].head(5), atol=10)
    with pytest.raises(foldfarm.InputError, match="orders"):
        model.predict(train.head(5))


def test_errors_are_exceptions_with_the_commands_messages(churn: foldfarm.Model) -> None:
    with pytest.raises(ValueError, match=r'no column "Chrun" for the target.*"Churn"'):
        foldfarm.fit(customers(), "Chrun", **QUICK)
    with pytest.raises(foldfarm.InputError, match="metrik"):
        foldfarm.fit(customers(), "Churn", metrik="f1", **QUICK)
    with pytest.raises(foldfarm.InputError, match="nowhere"):
        foldfarm.load("nowhere")
    with pytest.raises(foldfarm.InputError, match=r"nowhere\.csv"):
        churn.predict("nowhere.csv")
    for rows in (1, 300):
        with pytest.raises(foldfarm.MissingColumnsError) as caught:
            churn.predict(customers(rows).drop(columns="plan"))
        assert caught.value.names == ["plan"]


def test_findings_are_warnings_and_notes_are_shown(capsys: pytest.CaptureFixture[str]) -> None:
    train = customers().assign(closed=lambda rows: rows["Churn"] == "Yes", blank=np.nan)
    with pytest.warns(foldfarm.FoldfarmWarning, match="closed") as caught:
        foldfarm.fit(train, "Churn", **QUICK | {"progress": True})
    assert caught[0].filename == __file__
    assert 'Left out as empty: "blank"' in capsys.readouterr().err


@pytest.fixture
def server(tmp_path: Path) -> Iterator[str]:
    command = [*COMMAND, "serve", "--port", "0", "--workers", "1", "--store", str(tmp_path)]
    environment = os.environ | {"FOLDFARM_TOKEN": "a-token-for-this-test"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=environment
    ) as child:
        try:
            assert child.stdout
            yield next(match[0] for line in child.stdout if (match := re.search(r"http://[\w.]+:\d+", line)))
        finally:
            child.terminate()
            child.communicate()


def test_a_server_trains_and_takes_no_code(server: str, churn: foldfarm.Model) -> None:
    access = {"server": server, "token": "a-token-for-this-test"}
    model = foldfarm.fit(customers(), "Churn", metric="roc_auc", name="remote", **access, **QUICK)
    assert model.summary["cells"]["trained"] == 2
    pd.testing.assert_frame_equal(foldfarm.load("remote", **access).oof, churn.oof)
    with pytest.raises(foldfarm.InputError, match='"Ridge" is a Python estimator, and a server takes no code'):
        foldfarm.fit(prices(), "price", members=[Ridge()], **access)
