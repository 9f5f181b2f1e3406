"""Threads, forks, pickles and signals, and what is left when a program ends."""

import gc
import json
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import psutil
import pytest
from conftest import QUICK, customers, prices, wait_until

import foldfarm
from foldfarm._host import host


def test_threads_share_one_process(churn: foldfarm.Model) -> None:
    rows = customers(40, seed=3)
    with ThreadPoolExecutor(4) as pool:
        fits = [pool.submit(foldfarm.fit, prices(seed=seed), "price", **QUICK) for seed in (5, 6)]
        answers = list(pool.map(lambda row: churn.predict_proba(rows.iloc[[row]]), range(40)))
    pd.testing.assert_frame_equal(pd.concat(answers), churn.predict_proba(rows))
    assert fits[0].result().score != fits[1].result().score


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_predicts_and_leaves_the_parent_working(churn: foldfarm.Model) -> None:
    rows = customers(5)
    expected, parents = churn.predict_proba(rows), host()
    context = multiprocessing.get_context("fork")
    answers = context.SimpleQueue()
    child = context.Process(target=lambda: answers.put((churn.predict_proba(rows), host().scratch)))
    child.start()
    child.join()
    assert child.exitcode == 0
    predicted, scratch = answers.get()
    pd.testing.assert_frame_equal(predicted, expected)
    wait_until(lambda: not scratch.exists())
    pd.testing.assert_frame_equal(churn.predict_proba(rows), expected)
    assert host() is parents


def test_a_pickled_model_is_whole_and_a_collected_one_is_freed(churn: foldfarm.Model) -> None:
    rows = customers(5)
    copy = pickle.loads(pickle.dumps(churn))
    pd.testing.assert_frame_equal(copy.oof, churn.oof)
    pd.testing.assert_series_equal(copy.predict(rows), churn.predict(rows))
    folder = copy._files.folder_for(host())
    del copy
    gc.collect()
    churn.predict(rows)
    wait_until(lambda: not os.path.exists(folder))


def test_a_host_that_dies_is_replaced(churn: foldfarm.Model) -> None:
    expected, first = churn.predict(customers(5)), host()
    first._process.kill()
    wait_until(lambda: not first.scratch.exists())
    pd.testing.assert_series_equal(churn.predict(customers(5)), expected)


ENDLESS_RUN = """
import time
import foldfarm
from sklearn.base import BaseEstimator

class Endless(BaseEstimator):
    def fit(self, X, y):
        open(__import__("os").environ["HOME"] + "/training", "w").close()
        time.sleep(600)

try:
    foldfarm.fit({"x": [1.5, 2.5, 4.5] * 9, "y": [0.5, 0.1, 0.2] * 9}, "y", members=[Endless()], workers=1)
except KeyboardInterrupt:
    print("interrupted", flush=True)
    input()
"""


def is_running(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=["Ctrl-C", "kill"])
def test_a_stopped_program_leaves_no_process_and_no_file(ending: signal.Signals, tmp_path: Path) -> None:
    temporary = tmp_path / "tmp"
    temporary.mkdir()
    with subprocess.Popen(
        [sys.executable, "-c", ENDLESS_RUN],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(temporary), "HOME": str(tmp_path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell has a background job ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as program:
        assert program.stdout
        wait_until((tmp_path / "training").exists, 120)
        node, *jobs = psutil.Process(program.pid).children(recursive=True)
        os.killpg(program.pid, ending)
        if ending == signal.SIGINT:
            assert program.stdout.readline() == "interrupted\n"
            wait_until(lambda: not any(map(is_running, jobs)))
        program.communicate("\n")
    wait_until(lambda: not any(map(is_running, [node, *jobs])))
    assert list(temporary.iterdir()) == []
    runs = subprocess.check_output([sys.executable, "-m", "foldfarm", "runs", "--json"], cwd=tmp_path)
    assert [run["state"] for run in json.loads(runs)] == ["cancelled"]
