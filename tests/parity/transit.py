"""Ariel calibration in NumPy, from the competition's description. Reads a JSON request on stdin."""

import json
import resource
import sys
import time

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

pa.set_cpu_count(1)


def read(path):
    return pq.read_table(path, use_threads=False).to_pandas().to_numpy()


def hot_pixels(dark):
    hot = np.zeros(dark.shape, bool)
    for _ in range(5):
        rest = dark[~hot]
        hot |= np.abs(dark - np.median(rest)) > 5 * rest.std()
    return hot


def light_curves(files, sensor, readout, bins, blocked):
    """Bins by columns. Blocked, it works on a bin's frames at a time, which stay in the CPU's cache."""
    dark, dead, flat, terms = (
        read(files[f"{sensor}/{kind}"]["path"]) for kind in ("dark", "dead", "flat", "linear_corr")
    )
    crop = slice(39, 321) if sensor == "AIRS-CH0" else slice(None)
    bad = (dead | hot_pixels(dark))[:, crop]
    terms = np.ascontiguousarray(terms.reshape(6, *dark.shape)[:, :, crop])
    signal = read(files[f"{sensor}/signal"]["path"]).reshape(-1, *dark.shape)[:, :, crop]
    dark_charge = np.array(readout["integrationTimes"])[:, None, None] * dark[:, crop]
    flat = np.where(bad, np.inf, flat[:, crop])

    curves = []
    for frames in np.split(signal, bins if blocked else 1):
        x = frames.astype(np.float64, order="C")
        x /= readout["gain"]
        x += readout["offset"]
        charge = x * terms[5]
        for term in terms[4:0:-1]:
            charge += term
            charge *= x
        charge += terms[0]
        pairs = charge.reshape(-1, 2, *bad.shape)
        pairs -= dark_charge
        flux = (pairs[:, 1] - pairs[:, 0]) / flat
        curves.append(flux.reshape(1 if blocked else bins, -1, *bad.shape).mean(axis=1).sum(axis=1))
    return np.concatenate(curves)


def calibrate(files, instrument, bins, blocked=False):
    start = time.process_time()
    fgs, airs = (
        light_curves(files, sensor, instrument["readouts"][sensor], bins, blocked)
        for sensor in ("FGS1", "AIRS-CH0")
    )
    return {
        "seconds": time.process_time() - start,
        "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
        "curves": [fgs.sum(axis=1).tolist(), *airs.T[::-1].tolist()],
    }


def write_signal(path, by_pixel):
    """With pyarrow's defaults, Snappy and dictionaries, as in the real sample."""
    pq.write_table(pa.table({f"column_{at}": series for at, series in enumerate(by_pixel)}), path)


def unflatten(source, target, frames):
    """The real sample keeps its frames in one column."""
    write_signal(target, read(source).reshape(frames, -1).T)


def lengthen(path, frames):
    """Replaces a short signal by one of many frames: its first pair again and again, with photon noise."""
    rng = np.random.default_rng(0)
    by_pixel = []
    for pair in read(path)[:2].T:
        counts = np.tile(pair.astype(np.float32), frames // 2)
        spread = np.tile(np.sqrt(32 + 0.44 * np.maximum(pair - 437.0, 0), dtype=np.float32), frames // 2)
        by_pixel.append((counts + spread * rng.standard_normal(frames, np.float32)).astype(np.uint16))
    write_signal(path, by_pixel)


request = json.load(sys.stdin)
action = {"calibrate": calibrate, "unflatten": unflatten, "lengthen": lengthen}[request.pop("action")]
print(json.dumps(action(**request)))
