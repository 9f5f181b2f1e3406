"""Recognises what a caller has given as a table."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np

from ._tables import Style, Table, is_from
from .errors import InputError


def as_table(rows: Any, *, index_names: Collection[str] | None = None, layouts: Sequence[Sequence[str]] = ()) -> Table:
    """
    `index_names` are the levels of a pandas index that become columns; by default, all that have a name.
    `layouts` are the lists of names that the columns of a bare array may stand for.
    """
    if isinstance(rows, Table):
        return rows
    if is_from("polars", rows, "DataFrame", "LazyFrame"):
        from ._polars import PolarsTable

        return PolarsTable(rows.collect() if is_from("polars", rows, "LazyFrame") else rows)

    import pandas as pd

    from ._pandas import ArrayStyle, PandasTable

    if is_from("pyarrow", rows, "Table"):
        rows = rows.to_pandas(types_mapper=pd.ArrowDtype)
    elif isinstance(rows, pd.Series):
        rows = pd.DataFrame([rows])
    elif isinstance(rows, Mapping):
        is_one_row = all(np.ndim(value) == 0 for value in rows.values())
        rows = _frame_of([rows] if is_one_row else rows)
    elif isinstance(rows, Sequence) and all(isinstance(row, Mapping) for row in rows):
        rows = _frame_of(rows)
    if isinstance(rows, pd.DataFrame):
        return PandasTable.of(rows, index_names)

    if hasattr(rows, "toarray"):
        raise InputError("Sparse input is not supported. Give a dense table, from the matrix's toarray().")
    # A list may mix numbers and text, all of which NumPy would otherwise make text.
    array = np.asarray(rows, dtype=object if isinstance(rows, Sequence) else None)
    if isinstance(rows, np.ma.MaskedArray) and not array.dtype.names:
        array = np.where(np.ma.getmaskarray(rows), np.nan, array)
    if array.dtype.names:
        return PandasTable.of(pd.DataFrame(array), (), ArrayStyle())
    if array.ndim != 2:
        raise InputError(
            f"A table cannot be a {type(rows).__name__} of {array.ndim} dimensions. "
            "Give a DataFrame, a two-dimensional array or the path of a file."
        )
    frame = pd.DataFrame(array, columns=_names_for(array.shape[1], layouts), copy=False)
    return PandasTable.of(frame, (), ArrayStyle())


def default_style() -> Style:
    """For answers about a file."""
    from ._pandas import PandasStyle

    return PandasStyle(None)


def _frame_of(rows: Any) -> Any:
    import pandas as pd

    try:
        return pd.DataFrame(rows)
    except ValueError as error:
        raise InputError(f"These rows do not make a table: {error}.") from None


def _names_for(width: int, layouts: Sequence[Sequence[str]]) -> list[str] | None:
    for names in layouts:
        if len(names) == width:
            return list(names)
    if layouts:
        raise InputError(
            f"The array has {width} columns, and the model was trained on {len(layouts[0])}. "
            "Give the same columns in the same order, or a DataFrame that names them."
        )
    return None
