"""What the package needs from a table, whichever library it is from."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, Union

import numpy as np
import numpy.typing as npt

from ._labels import Labels
from .errors import InputError

if TYPE_CHECKING:
    import pandas as pd
    import polars as pl

PathLike: TypeAlias = str | os.PathLike[str]
Rows: TypeAlias = Union[
    "pd.DataFrame", "pl.DataFrame", "pl.LazyFrame", npt.NDArray[Any], PathLike, Mapping[Any, Any], Sequence[Any]
]
Vector: TypeAlias = Union["pd.Series[Any]", "pd.Index[Any]", "pl.Series", npt.NDArray[Any], Sequence[Any]]


@dataclass(frozen=True)
class Decided:
    """A column of labels, as each row's place among the classes."""

    labels: Labels
    codes: npt.NDArray[np.intp]


Answer: TypeAlias = npt.NDArray[Any] | list[Any] | Decided


class Style(ABC):
    """Gives answers back in the library, and with the index, that the caller's rows had."""

    @abstractmethod
    def series(self, name: str, values: Answer) -> Any: ...

    @abstractmethod
    def frame(self, columns: Mapping[Any, Answer]) -> Any: ...

    def matrix(self, names: Sequence[Hashable], values: npt.NDArray[np.float64]) -> Any:
        return self.frame({name: values[:, place] for place, name in enumerate(names)})

    def unindexed(self) -> "Style":
        """For a table whose rows are not the caller's, such as the leaderboard."""
        return self


class Table(ABC):
    """The caller's table. Its columns go by the names that foldfarm knows them by."""

    names: list[str]
    rows: int
    style: Style

    @abstractmethod
    def arrow_columns(self) -> dict[str, Any]: ...

    @abstractmethod
    def cells(self) -> Sequence[Sequence[Any]]:
        """Each row's values. This is for a few rows, for which it is far quicker than a file."""

    @abstractmethod
    def values(self, name: str) -> npt.NDArray[Any]: ...

    @abstractmethod
    def categorical_names(self) -> list[str]:
        """The columns whose type says that they are categories."""

    @abstractmethod
    def labels(self, name: str) -> Labels | None:
        """A column's distinct values and its type, or None if there are too many for classes."""

    @abstractmethod
    def with_vector(self, values: Any, role: str) -> tuple["Table", str]:
        """Adds a column, and gives its name. If it is one of the table's own, the table stays as it is."""

    def write(self, stem: Path) -> Path:
        from ._arrow import write_table

        if not self.names:
            raise InputError(f'The table "{stem.name}" has no columns. Give it at least one.')
        return write_table(self.arrow_columns(), stem)

    def free_name(self, wanted: str) -> str:
        taken = {name.lower() for name in self.names}
        while wanted.lower() in taken:
            wanted += "_"
        return wanted

    def check_length(self, values: Collection[Any], role: str) -> None:
        if len(values) != self.rows:
            raise InputError(
                f'"{role}" has {len(values)} values, and the table has {self.rows} rows. Give one for each row.'
            )


def is_from(library: str, value: object, *classes: str) -> bool:
    """Whether a value is of one of a library's classes. It imports nothing, since the library may be absent."""
    module = sys.modules.get(library)
    return module is not None and isinstance(value, tuple(getattr(module, name) for name in classes))


def is_frame(value: object) -> bool:
    return (
        is_from("pandas", value, "DataFrame")
        or is_from("polars", value, "DataFrame", "LazyFrame")
        or is_from("pyarrow", value, "Table")
    )
