"""Times the Python package. `python.ts` has made the table in the request's folder."""

import json
import os
import subprocess
import sys
import time

request = json.load(sys.stdin)
sys.path.insert(0, request["package"])
os.chdir(request["folder"])

import pandas as pd

OPTIONS = {"id": "id", "progress": False}


def seconds_of(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def fit_large(table):
    """Importing foldfarm and starting its process are timed too, as the command's start is."""
    import foldfarm

    foldfarm.fit(table, "class", store=request["store"], out=f"{request['store']}-out", **request["settings"], **OPTIONS)


def command_large():
    from foldfarm._node import node_command

    flags = ["--train", "train.csv", "--store", request["store"], "--out", f"{request['store']}-out"]
    command = [*node_command("cli.js"), "run", "experiment.yaml", "--no-dashboard", *flags]
    return seconds_of(lambda: subprocess.run(command, check=True, capture_output=True))


def one_row(table):
    import polars as pl

    import foldfarm

    train, test = table.iloc[:2000], table.iloc[2000:2700].drop(columns="class")
    figures = {}
    for name, learners in (("gbdt", ["gbdt"]), ("the default portfolio", None)):
        model = foldfarm.fit(train, "class", learners=learners, **OPTIONS)
        for library, frame in (("pandas", test), ("Polars", pl.from_pandas(test))):
            rows = [frame[row : row + 1] for row in range(len(frame))]
            times = [1000 * seconds_of(lambda: model.predict_proba(row)) for row in rows]
            figures[f"{name}, {library}"] = times[200:]
    return figures


if request["work"] == "command":
    print(json.dumps(command_large()))
else:
    frame = pd.read_csv("train.csv")
    print(json.dumps(one_row(frame) if request["work"] == "row" else seconds_of(lambda: fit_large(frame))))
