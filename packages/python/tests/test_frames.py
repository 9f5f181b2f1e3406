"""The tables that people really pass."""

import datetime
import decimal
import subprocess
import sys
from typing import Any

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from conftest import QUICK, customers, prices
from sklearn.metrics import r2_score, roc_auc_score

import foldfarm

ROWS = 240
INDEXES = {
    "duplicate": pd.Index(np.arange(300) // 3),
    "multi": pd.MultiIndex.from_arrays([np.arange(300) % 7, list("abc") * 100], names=["shop", None]),
    "datetime": pd.date_range("2024-01-01", periods=300, tz="Europe/Oslo", name="day")[::-1],
}


@pytest.mark.parametrize("index", INDEXES.values(), ids=INDEXES)
def test_answers_have_the_callers_index(index: pd.Index, churn: foldfarm.Model) -> None:
    train = customers().set_axis(index)
    model = foldfarm.fit(train, "Churn", metric="roc_auc", **QUICK)
    # The index is no feature, so this is the same model as that of the plain frame.
    pd.testing.assert_frame_equal(model.oof, churn.oof.set_axis(index))
    for rows in (train, train.iloc[5:8], train.iloc[:0]):
        pd.testing.assert_index_equal(model.predict(rows).index, rows.index)
        pd.testing.assert_index_equal(model.predict_proba(rows).index, rows.index)
        pd.testing.assert_index_equal(model.predict(rows, interval=0.9).index, rows.index)


def test_oof_stays_with_its_rows_when_some_are_left_out() -> None:
    train = prices().set_axis(np.arange(300)[::-1])
    train.iloc[::10, -1] = np.nan
    model = foldfarm.fit(train, "price", **QUICK | {"folds": {"count": 2, "holdout": 0.2}})
    scored = model.oof["price"].notna()
    assert not scored[train["price"].isna()].any()
    assert scored.sum() == 270 - model.summary["holdout"]["rows"]
    assert ((model.folds >= 0) == scored).all()
    assert r2_score(train["price"][scored], model.oof["price"][scored]) > 0.75


def column_kinds(level: np.ndarray) -> dict[str, Any]:
    """Columns of every type, each of which tells which of three levels a row has."""

    def pick(*values: Any) -> list[Any]:
        return [values[place] for place in level]

    clock = pd.Timestamp("2024-03-30 08:00") + pd.to_timedelta(level * 17, "h")
    return {
        "category of numbers": pd.Categorical(pick(10, 30, 20)),
        "category of small floats": pd.Categorical(pick(1e-5, 1.0, 0.5)),
        "bins": pd.cut(level, 3),
        "nullable": pd.array(pick(1, None, 5), dtype="Int64"),
        "boolean": pd.array(pick(True, False, None), dtype="boolean"),
        "bool": level == 1,
        "float32": np.float32(0.1) * level.astype(np.float32),
        "float16": level.astype(np.float16),
        "arrow text": pd.array(pick("a", None, "c"), dtype=pd.ArrowDtype(pa.string())),
        "arrow double": pd.array(pick(0.5, None, 2.5), dtype=pd.ArrowDtype(pa.float64())),
        "zoned": clock.tz_localize("Europe/Oslo"),
        "utc": clock.tz_localize("UTC"),
        "naive": clock.where(level != 2),
        "period": clock.to_period("D"),
        "date": clock.date,
        "time": clock.time,
        "duration": pd.to_timedelta(level, "h").as_unit("ms"),
        "mixed": pd.Series(pick(1, "two", 3.5), dtype=object),
        "huge": pd.Series(pick(2**70, 2**71, 2**72), dtype=object),
        "decimal": pick(decimal.Decimal("1.50"), decimal.Decimal("2.25"), None),
        "lists": pick([1], [2, 3], ["x"]),
        "sparse": pd.arrays.SparseArray(level, fill_value=0),
        "infinite": pick(1.0, np.inf, 3.0),
    }


def test_every_type_of_column_is_read_alike_in_a_few_rows_and_in_many() -> None:
    rng = np.random.default_rng(1)
    levels = {name: rng.integers(0, 3, 2 * ROWS) for name in column_kinds(np.arange(3))}
    table = pd.DataFrame({name: column_kinds(level)[name] for name, level in levels.items()})
    model = foldfarm.fit(table, sum((level == 1) * 1.0 for level in levels.values()), task="regression", **QUICK)
    assert not [note for note in model.summary["notes"] if "Left out" in note]
    many = model.predict(table)
    np.testing.assert_allclose(model.predict(table.iloc[:50]), many.iloc[:50], rtol=1e-9)
    other_unit = table.assign(duration=table["duration"].dt.as_unit("ns"))
    pd.testing.assert_series_equal(model.predict(other_unit), many)


def test_a_categorical_of_numbers_is_a_category() -> None:
    code = np.random.default_rng(0).integers(0, 12, ROWS)
    target = (code % 2) * 10.0 + np.random.default_rng(1).normal(size=ROWS)
    # No line through the codes fits this target.
    assert foldfarm.fit(pd.DataFrame({"code": pd.Categorical(code)}), target, **QUICK).score < 1.5


LABELS = {
    "int8": pd.Series([0, 1], dtype="int8"),
    "bool": pd.Series([False, True]),
    "nullable": pd.Series([7, 11], dtype="Int64"),
    "float32": pd.Series([0.1, 1.0], dtype="float32"),
    "digits": pd.Series(["0", "1"], dtype="string"),
    "padded": pd.Series([" <=50K", " >50K"], dtype=object),
    "ordered": pd.Series(["low", "high"], dtype=pd.CategoricalDtype(["low", "high"], ordered=True)),
    "dates": pd.Series(pd.to_datetime(["2024-01-01", "2024-06-01"])),
}


@pytest.mark.parametrize("kind", LABELS)
def test_labels_come_back_in_their_own_type(kind: str) -> None:
    train = customers()
    truth = LABELS[kind].take((train.pop("Churn") == "Yes").astype(int)).reset_index(drop=True)
    model = foldfarm.fit(train.assign(y=truth), "y", out="labels", **QUICK)
    predicted = model.predict(train)
    assert predicted.dtype == truth.dtype
    assert (predicted == truth).mean() > 0.75
    assert model.classes == list(model.predict_proba(train).columns) == LABELS[kind].tolist()
    if kind != "dates":
        assert foldfarm.load("labels").predict(train).tolist() == predicted.tolist()


def test_column_names_need_not_be_text(churn: foldfarm.Model) -> None:
    expected = churn.predict_proba(customers()).to_numpy()
    names: list[Any] = [range(4), [" a ", "A", "", "y"], pd.MultiIndex.from_product([["a", "b"], ["x", "y"]])]
    for columns in names:
        train = customers().set_axis(columns, axis=1)
        model = foldfarm.fit(train, train.columns[-1], metric="roc_auc", **QUICK)
        np.testing.assert_array_equal(model.predict_proba(train), expected)
        np.testing.assert_array_equal(model.predict_proba(train.iloc[:2]), expected[:2])


def test_arrays_give_arrays(price: foldfarm.Model) -> None:
    table = prices(1000)
    rows, target = table[["area", "age"]].to_numpy(), table["price"].to_numpy()
    model = foldfarm.fit(rows, target, **QUICK)
    assert isinstance(model.oof, np.ndarray)
    np.testing.assert_array_equal(model.predict(rows), price.predict(table))
    np.testing.assert_array_equal(price.predict(rows), price.predict(table))
    with pytest.raises(foldfarm.InputError, match="has 1 columns, and the model was trained on 2"):
        model.predict(rows[:, :1])
    both = foldfarm.fit(rows, np.column_stack([target, -target]), **QUICK).predict(rows[:3])
    np.testing.assert_allclose(both[:, 0], -both[:, 1], rtol=1e-4)


def test_one_row_may_be_a_dict_or_a_series(churn: foldfarm.Model) -> None:
    rows = customers().iloc[[4]]
    expected = churn.predict_proba(rows)
    pd.testing.assert_frame_equal(churn.predict_proba(rows.iloc[0]), expected)
    for form in (rows.iloc[0].to_dict(), rows.to_dict("records"), rows.to_dict("list"), pa.table(rows)):
        np.testing.assert_array_equal(churn.predict_proba(form), expected)


def test_a_target_that_is_one_of_the_columns_is_no_feature(churn: foldfarm.Model) -> None:
    train = customers()
    assert foldfarm.fit(train, train["Churn"], metric="roc_auc", **QUICK).score == churn.score


def test_ambiguous_tables_are_refused() -> None:
    train = customers()
    with pytest.raises(foldfarm.InputError, match="in another order"):
        foldfarm.fit(train[["tenure"]], train["Churn"].iloc[::-1], **QUICK)
    with pytest.raises(foldfarm.InputError, match='"target" has 5 values, and the table has 300 rows'):
        foldfarm.fit(train, np.arange(5), **QUICK)
    with pytest.raises(foldfarm.InputError, match='Two columns are named "plan"'):
        foldfarm.fit(train[["plan", "plan", "Churn"]], "Churn", **QUICK)


def test_polars_gives_polars(churn: foldfarm.Model) -> None:
    answers = pl.Enum(["No", "Yes"])
    train = pl.DataFrame(customers().to_dict("list")).cast({"plan": pl.Categorical, "Churn": answers})
    model = foldfarm.fit(train.lazy(), "Churn", metric="roc_auc", **QUICK)
    assert model.predict(train).dtype == answers
    assert model.predict_proba(train).columns == model.oof.columns == ["No", "Yes"]
    assert model.leaderboard()["name"].to_list() == ["linear"]
    assert roc_auc_score(train["Churn"] == "Yes", model.oof["Yes"]) > 0.85
    np.testing.assert_array_equal(model.predict_proba(train), churn.predict_proba(customers()))
    assert model.predict(train.head(2), interval=0.9).schema == {"Churn": answers, "labels_Churn": pl.List(pl.String)}


def test_polars_types_are_read_alike_in_a_few_rows_and_in_many() -> None:
    rng = np.random.default_rng(2)
    start = datetime.datetime(2024, 3, 30, 8)
    moments = pl.Series([start + datetime.timedelta(hours=17 * int(step)) for step in rng.integers(0, 3, ROWS)])
    table = pl.DataFrame(
        {
            "zoned": moments.dt.replace_time_zone("Asia/Kolkata").shuffle(1),
            "date": moments.dt.date().shuffle(2),
            "time": moments.dt.time().shuffle(3),
            "duration": (moments - start).shuffle(4),
            "flag": rng.choice([True, False], ROWS),
            "lists": [[int(step)] for step in rng.integers(0, 3, ROWS)],
            "nothing": [None] * ROWS,
        }
    )
    model = foldfarm.fit(table, table.drop("lists").hash_rows() % 100 / 7, **QUICK | {"learners": ["forest"]})
    many = model.predict(table)
    assert many.n_unique() > 20
    np.testing.assert_allclose(model.predict(table.head(50)), many.head(50), rtol=1e-9)


def test_importing_loads_no_large_library() -> None:
    code = "import sys, foldfarm; print({'pandas', 'polars', 'pyarrow', 'sklearn'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
