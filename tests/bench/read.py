"""Reads a stellar CSV and builds its features with pandas, for `pnpm bench read`."""

import json
import sys
import time
from itertools import combinations

import numpy as np
import pandas as pd
import pyarrow

BANDS = list("ugriz")
CATEGORIES = ["spectral_type", "galaxy_population"]


def cross(first, second):
    return pd.factorize(first.astype(np.int32) * (int(second.max()) + 2) + second)[0]


def build(path, engine):
    """Plain NumPy arrays, which are quicker than a growing DataFrame, each narrowed to float32 as ours are."""
    frame = pd.read_csv(path, engine=engine, dtype=dict.fromkeys([*CATEGORIES, "class"], "category"))
    result = {}

    def add(name, values):
        result[name] = values.astype(np.float32)

    column = {}
    for name in ["alpha", "delta", *BANDS, "redshift"]:
        values = frame[name].to_numpy()
        column[name] = np.where(values == -9999, np.nan, values)
        add(name, column[name])
    x = column["redshift"]
    for a, b in combinations(BANDS, 2):
        colour = column[a] - column[b]
        add(f"{a}_minus_{b}", colour)
        add(f"{a}_over_{b}", np.where(column[b] == 0, np.nan, column[a] / column[b]))
        add(f"{a}_flux_over_{b}", np.exp(-0.4 * np.log(10) * np.clip(colour, -50, 50)))
        add(f"redshift_times_{a}_minus_{b}", x * colour)
    bands = np.stack([column[band] for band in BANDS])
    low, high = np.fmin.reduce(bands), np.fmax.reduce(bands)
    for name, values in dict(mean=np.nanmean(bands, 0), spread=np.nanstd(bands, 0), min=low, max=high).items():
        add(f"magnitude_{name}", values)
    add("magnitude_range", high - low)
    size = np.abs(x)
    shapes = dict(abs=size, squared=x * x, log=np.log1p(np.maximum(x, 0)), signed_log=np.sign(x) * np.log1p(size))
    for name, values in dict(shapes, near_0=size < 0.1, above_1=x > 1, above_2=x > 2).items():
        add(f"redshift_{name}", values)
    ra, dec = np.radians(column["alpha"]), np.radians(column["delta"])
    sky = dict(alpha_sin=np.sin(ra), alpha_cos=np.cos(ra), delta_sin=np.sin(dec), delta_cos=np.cos(dec))
    sky.update(sky_x=sky["delta_cos"] * sky["alpha_cos"], sky_y=sky["delta_cos"] * sky["alpha_sin"])
    for name, values in sky.items():
        add(name, values)
    spectral, population = (frame[name].cat.codes.to_numpy() for name in CATEGORIES)
    return result, [spectral, population, cross(spectral, population), cross(spectral, x > 1)]


def main():
    request = json.load(sys.stdin)
    pyarrow.set_cpu_count(1)
    answer = {"version": pd.__version__, "seconds": {}}
    for engine in ["c", "pyarrow"]:
        seconds = answer["seconds"][engine] = []
        for _ in range(request["repeats"] + 1):
            start = time.process_time()
            numbers, categories = build(request["path"], engine)
            seconds.append(time.process_time() - start)
        del seconds[0]
    answer["columns"] = len(numbers) + len(categories)
    answer["means"] = {name: float(np.nanmean(values, dtype=np.float64)) for name, values in numbers.items()}
    print(json.dumps(answer))


main()
