"""Reads the rows that cases.ts exports."""

import numpy as np


def load_rows(path, columns):
    data = np.fromfile(path, np.uint8)
    end = len(data) // (4 * columns + 8) * 4 * columns
    return np.ascontiguousarray(data[:end].view(np.float32).reshape(columns, -1).T), data[end:].view(np.float64).copy()


def load_folds(case):
    """For each fold, its training and its validation rows, as (features, target)."""
    return [[load_rows(path, len(case["isCategory"])) for path in paths] for paths in case["files"]]
