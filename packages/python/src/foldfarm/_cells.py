"""Python's values and column names, as foldfarm's readers expect them."""

import datetime
import math
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np

from .errors import InputError

Cell = str | int | float | bool | None

# JavaScript rounds whole numbers above this.
_LARGEST_EXACT = 2**53
# Below this, Python and Parquet's reader write an exponent where JavaScript would not.
_SMALLEST_PLAIN = 1e-4


def cell_of(value: Any) -> Cell:
    """A value in JSON's types, which is read as the same value in a Parquet file would be."""
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, float):
        if not math.isfinite(value):
            return None
        return repr(float(value)) if 0 < abs(value) < _SMALLEST_PLAIN else value
    if isinstance(value, int):
        return value if abs(value) <= _LARGEST_EXACT else str(value)
    if isinstance(value, np.datetime64 | np.timedelta64):
        return cell_of(value.astype(f"{value.dtype.kind}8[us]").item())
    if isinstance(value, np.generic):
        return cell_of(float(value) if isinstance(value, np.floating) else value.item())
    if pandas := sys.modules.get("pandas"):
        if value is pandas.NA or value is pandas.NaT:
            return None
        if isinstance(value, pandas.Period):
            value = value.start_time
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ")
    if isinstance(value, datetime.timedelta):
        return value.total_seconds()
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, complex):
        raise InputError(f"A cell holds the complex number {value}. Give its parts as two columns.")
    return str(value.tolist() if isinstance(value, np.ndarray) else value)


def name_of(label: Any) -> str:
    """The name that foldfarm knows a column by. The levels of a MultiIndex are joined by underscores."""
    text = "_".join(str(part) for part in label if part != "") if isinstance(label, tuple) else str(label)
    return unicodedata.normalize("NFC", text.strip())


def names_of(labels: Iterable[Any]) -> list[str]:
    names = [name_of(label) or f"Unnamed: {place}" for place, label in enumerate(labels)]
    if len(set(names)) < len(names):
        [(name, _)] = Counter(names).most_common(1)
        raise InputError(f'Two columns are named "{name}". Rename one.')
    return names
