"""The ways in which a caller can state folds."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import numpy.typing as npt

from ._settings import Splitter
from ._tables import Table
from .errors import InputError


def is_splitter(value: object) -> bool:
    return hasattr(value, "get_n_splits")


def fold_settings(folds: object) -> dict[str, Any]:
    """The `folds` of an experiment file. A splitter becomes a column, once the table is known."""
    if isinstance(folds, Mapping):
        return dict(folds)
    if isinstance(folds, int | np.integer):
        return {"count": folds}
    if folds is None or is_splitter(folds):
        return {}
    raise InputError(
        f'"folds" cannot be a {type(folds).__name__}. Give their number, a scikit-learn splitter, '
        'or settings such as {"count": 5, "group": "customer"} or {"column": each_rows_fold}.'
    )


def fold_of_each_row(splitter: Splitter, table: Table | None, target: object, group: object) -> npt.NDArray[np.int_]:
    """-1 is for a row that every fold trains on. `target` and `group` are the settings that name those columns."""
    kind = type(splitter).__name__
    if table is None:
        raise InputError(f'With a file as the table, "folds" cannot be a {kind}. Give their number or their settings.')
    labels, groups = (table.values(str(name)) if name in table.names else None for name in (target, group))
    folds = np.full(table.rows, -1)
    for fold, (train, valid) in enumerate(splitter.split(folds.reshape(-1, 1), labels, groups)):
        # foldfarm trains each fold on all of the other rows, which would undo the care of a splitter by time.
        if len(train) + len(valid) != table.rows or (folds[valid] >= 0).any():
            raise InputError(
                f'"folds" cannot be a {kind}: each fold must train on all other rows, and no row may be in two. '
                'For folds that go forward give time="COLUMN", and for repeats give folds={"repeats": 3}.'
            )
        folds[valid] = fold
    return folds
