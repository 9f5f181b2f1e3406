"""Tables and answers for Polars. Nothing here goes through pandas."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import numpy.typing as npt
import polars as pl

from ._arrow import spell
from ._cells import name_of, names_of
from ._labels import MOST_CLASSES, Labels
from ._tables import Answer, Decided, Style, Table, is_from


class PolarsStyle(Style):
    def series(self, name: str, values: Answer) -> pl.Series:
        if isinstance(values, Decided):
            labels = values.labels
            return pl.Series(name, labels.values, dtype=labels.dtypes.get("polars"), strict=False).gather(values.codes)
        return pl.Series(name, values, strict=False, nan_to_null=True)

    def frame(self, columns: Mapping[Any, Answer]) -> pl.DataFrame:
        return pl.DataFrame([self.series(str(name), values) for name, values in columns.items()])


def _arrow_column(column: pl.Series) -> Any:
    # Arrow has no type for these.
    if column.dtype in (pl.Object, pl.Int128):
        return spell(column.to_list())
    return column.to_arrow()


class PolarsTable(Table):
    def __init__(self, frame: pl.DataFrame) -> None:
        self._frame, self.names, self.rows, self.style = frame, names_of(frame.columns), frame.height, PolarsStyle()

    def arrow_columns(self) -> dict[str, Any]:
        return {name: _arrow_column(column) for name, column in zip(self.names, self._frame, strict=True)}

    def cells(self) -> Sequence[Sequence[Any]]:
        return self._frame.rows()

    def values(self, name: str) -> npt.NDArray[Any]:
        return self._column(name).to_numpy()

    def categorical_names(self) -> list[str]:
        kinds = zip(self.names, self._frame.dtypes, strict=True)
        return [name for name, dtype in kinds if isinstance(dtype, pl.Categorical | pl.Enum)]

    def labels(self, name: str) -> Labels | None:
        column = self._column(name)
        distinct = column.drop_nulls().unique()
        if len(distinct) > MOST_CLASSES:
            return None
        # An Enum sorts in the order of its definition, but that is often no ranking.
        return Labels(distinct.sort().to_list(), {"polars": column.dtype})

    def with_vector(self, values: Any, role: str) -> tuple[Table, str]:
        self.check_length(values, role)
        if is_from("pandas", values, "Series"):
            values = pl.from_pandas(values)
        elif isinstance(values, np.ndarray) and values.dtype == object:
            values = values.tolist()
        column = values if isinstance(values, pl.Series) else pl.Series(values, strict=False)
        name = name_of(column.name) or role
        if name in self.names and self._column(name).equals(column):
            return self, name
        name = self.free_name(name)
        return PolarsTable(self._frame.with_columns(column.alias(name))), name

    def _column(self, name: str) -> pl.Series:
        return self._frame.to_series(self.names.index(name))
