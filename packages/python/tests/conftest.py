"""Small synthetic tables, and models that several tests share."""

import os
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pandas as pd
import pytest

import foldfarm

# The cheapest run that still learns something.
QUICK: dict[str, Any] = {"learners": ["linear"], "folds": 2, "workers": 1, "progress": False}


def customers(rows: int = 300, seed: int = 0) -> pd.DataFrame:
    rng = np.random.default_rng(seed)
    tenure, plan = rng.uniform(0, 60, rows), rng.choice(["basic", "plus", "pro"], rows)
    risk = 1.5 - tenure / 15 + 1.5 * (plan == "basic") + rng.logistic(size=rows) / 2
    return pd.DataFrame(
        {"tenure": tenure, "plan": plan, "noise": rng.normal(size=rows), "Churn": np.where(risk > 0, "Yes", "No")}
    )


def prices(rows: int = 300, seed: int = 0) -> pd.DataFrame:
    rng = np.random.default_rng(seed)
    area, age = rng.uniform(30, 200, rows), rng.uniform(0, 80, rows)
    return pd.DataFrame({"area": area, "age": age, "price": 3 * area - age + rng.normal(0, 60, rows)})


def wait_until(condition: Callable[[], object], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture(scope="session", autouse=True)
def working_folder(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    """All tests share one folder, and so one store and one warm farm."""
    before = os.getcwd()
    os.chdir(tmp_path_factory.mktemp("work"))
    yield
    os.chdir(before)


@pytest.fixture(scope="session")
def churn(working_folder: None) -> foldfarm.Model:
    return foldfarm.fit(customers(), "Churn", metric="roc_auc", out="churn", **QUICK)


@pytest.fixture(scope="session")
def price(working_folder: None) -> foldfarm.Model:
    return foldfarm.fit(prices(1000), "price", **QUICK)
