"""Tables and answers for pandas, and for NumPy, whose arrays are wrapped in a frame."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import numpy.typing as npt
import pandas as pd
import pyarrow as pa

from ._arrow import spell
from ._cells import name_of, names_of
from ._labels import MOST_CLASSES, Labels
from ._tables import Answer, Decided, Style, Table, is_from
from .errors import InputError

# The contents of an object column that Arrow converts without changing any value.
_UNIFORM = {"string", "integer", "floating", "mixed-integer-float", "boolean", "empty"}


@dataclass(frozen=True)
class PandasStyle(Style):
    index: "pd.Index[Any] | None"

    def series(self, name: str, values: Answer) -> "pd.Series[Any]":
        if not isinstance(values, Decided):
            return pd.Series(values, index=self.index, name=name)
        classes = pd.Series(values.labels.values, dtype=values.labels.dtypes.get("pandas"))
        return pd.Series(classes.array.take(values.codes), index=self.index, name=name, dtype=classes.dtype)

    def frame(self, columns: Mapping[Any, Answer]) -> pd.DataFrame:
        # The index comes last, because aligning columns on one with duplicates would fail.
        frame = pd.DataFrame({name: PandasStyle(None).series(name, values) for name, values in columns.items()})
        return frame if self.index is None else frame.set_axis(self.index)

    def matrix(self, names: Sequence[Hashable], values: npt.NDArray[np.float64]) -> pd.DataFrame:
        return pd.DataFrame(values, index=self.index, columns=list(names), copy=False)

    def unindexed(self) -> Style:
        return PandasStyle(None)


class ArrayStyle(Style):
    """Predictions for an array are arrays. Answers that need names for their columns are DataFrames."""

    def series(self, name: str, values: Answer) -> npt.NDArray[Any]:
        if not isinstance(values, Decided):
            return np.asarray(values)
        return PandasStyle(None).series(name, values).to_numpy()

    def frame(self, columns: Mapping[Any, Answer]) -> pd.DataFrame:
        return PandasStyle(None).frame(columns)

    def matrix(self, names: Sequence[Hashable], values: npt.NDArray[np.float64]) -> npt.NDArray[np.float64]:
        return values


def _arrow_column(column: "pd.Series[Any]") -> Any:
    dtype = column.dtype
    if isinstance(dtype, pd.SparseDtype):
        return _arrow_column(pd.Series(column.to_numpy()))
    if isinstance(dtype, pd.CategoricalDtype):
        codes = column.cat.codes.to_numpy()
        return _arrow_column(pd.Series(dtype.categories)).take(pa.array(codes, mask=codes < 0))
    is_mixed = pd.api.types.is_object_dtype(dtype) and pd.api.types.infer_dtype(column) not in _UNIFORM
    if not is_mixed and not isinstance(dtype, pd.PeriodDtype | pd.IntervalDtype):
        try:
            return pa.array(column, from_pandas=True)
        except (pa.ArrowException, OverflowError):
            pass
    try:
        codes, distinct = column.factorize()
    except TypeError:
        # Lists and dicts cannot be hashed.
        return spell(column)
    return spell(distinct).take(pa.array(codes, mask=codes < 0))


class PandasTable(Table):
    def __init__(self, frame: pd.DataFrame, names: list[str], style: Style) -> None:
        self._frame, self.names, self.rows, self.style = frame, names, len(frame), style

    @classmethod
    def of(cls, frame: pd.DataFrame, index_names: Collection[str] | None, style: Style | None = None) -> "PandasTable":
        table = cls(frame, names_of(frame.columns.tolist()), style or PandasStyle(frame.index))
        for level, label in enumerate(frame.index.names):
            name = name_of(label)
            if label is not None and name not in table.names and (index_names is None or name in index_names):
                table = table._with_column(name, pd.Series(frame.index.get_level_values(level)))
        return table

    def arrow_columns(self) -> dict[str, Any]:
        return {name: _arrow_column(column) for name, (_, column) in zip(self.names, self._frame.items(), strict=True)}

    def cells(self) -> Sequence[Sequence[Any]]:
        cells: list[list[Any]] = self._frame.to_numpy(dtype=object).tolist()
        return cells

    def values(self, name: str) -> npt.NDArray[Any]:
        return self._column(name).to_numpy()

    def categorical_names(self) -> list[str]:
        def is_categorical(dtype: Any) -> bool:
            if isinstance(dtype, pd.ArrowDtype):
                return bool(pa.types.is_dictionary(dtype.pyarrow_dtype))
            return isinstance(dtype, pd.CategoricalDtype) and dtype.categories.dtype.kind != "M"

        return [name for name, dtype in zip(self.names, self._frame.dtypes, strict=True) if is_categorical(dtype)]

    def labels(self, name: str) -> Labels | None:
        column = self._column(name)
        distinct = column.dropna().drop_duplicates()
        if len(distinct) > MOST_CLASSES:
            return None
        if not isinstance(column.dtype, pd.CategoricalDtype):
            return Labels(distinct.tolist(), {"pandas": column.dtype})
        values = distinct.sort_values().tolist()
        return Labels(values, {"pandas": column.dtype}, are_ordered=bool(column.dtype.ordered))

    def with_vector(self, values: Any, role: str) -> tuple[Table, str]:
        if is_from("polars", values, "Series"):
            values = values.to_pandas().set_axis(self._frame.index) if len(values) == self.rows else values
        self.check_length(values, role)
        if isinstance(values, pd.Series):
            self._check_order(values.index, role)
        column = pd.Series(values).reset_index(drop=True)
        name = role if column.name is None else name_of(column.name) or role
        if name in self.names and self._column(name).reset_index(drop=True).equals(column):
            return self, name
        name = self.free_name(name)
        return self._with_column(name, column), name

    def _check_order(self, index: "pd.Index[Any]", role: str) -> None:
        """pandas would match these values by index, and scikit-learn by position, so neither is assumed."""
        own = self._frame.index
        if isinstance(self.style, PandasStyle) and not own.equals(index) and own.isin(index).all():
            raise InputError(
                f'"{role}" has the same index as the table, in another order. '
                "Match them by index with .loc[table.index], or by position with .to_numpy()."
            )

    def _column(self, name: str) -> "pd.Series[Any]":
        return self._frame.iloc[:, self.names.index(name)]

    def _with_column(self, name: str, column: "pd.Series[Any]") -> "PandasTable":
        index = self._frame.index
        frame = pd.concat([self._frame.reset_index(drop=True), column.to_frame()], axis=1, ignore_index=True).set_axis(
            index
        )
        return PandasTable(frame, [*self.names, name], self.style)
