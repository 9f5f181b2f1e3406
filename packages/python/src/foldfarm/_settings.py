"""The keyword arguments of the package's functions. The reference describes each key of an experiment."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import Any, Literal, Protocol, TypeAlias, TypedDict

from ._tables import PathLike, Rows, Vector

# A list of settings as in an experiment file, whose "file" may be a frame. Or the same, by the tables' names.
RelatedTables: TypeAlias = Sequence[Mapping[str, Any]] | Mapping[str, Rows]


class Splitter(Protocol):
    """One of scikit-learn's ways to make folds, such as `GroupKFold(5)`."""

    def split(self, X: Any, y: Any, groups: Any) -> Iterable[tuple[Any, Any]]: ...


Folds: TypeAlias = int | Mapping[str, Any] | Splitter


class Lookup(TypedDict, total=False):
    """Where runs are kept."""

    store: PathLike | None
    server: str | None
    token: str | None


class RunOptions(Lookup, total=False):
    """Where a run trains and writes, and what it is called."""

    out: PathLike | None
    queue: str | None
    workers: int | None
    memory: int | str | None
    name: str | None
    note: str | None
    tags: Sequence[str] | None
    progress: bool


class FitOptions(RunOptions, total=False):
    """The keys of an experiment and of its `data`, with the command's shorthands for folds and members."""

    test: Rows | None
    id: Hashable | None
    weight: Hashable | Vector | None
    task: Literal["binary", "multiclass", "ordinal", "regression"] | None
    classes: Vector | None
    positive: Any
    drop: Sequence[Hashable] | None
    types: Mapping[Any, str] | None
    decimal: Literal[".", ","] | None
    encoding: str | None
    missing: Sequence[str | float] | None
    sample_submission: Rows | None
    series: Mapping[str, Any] | Literal[False] | None
    reference: Rows | None
    tables: RelatedTables | None
    moment: str | float | date | Literal[False] | None
    data: Mapping[str, Any] | None

    metric: str | None
    budget: str | float | timedelta | None
    folds: Folds | None
    group: Hashable | Vector | None
    time: Hashable | None
    features: Sequence[Mapping[str, Any]] | None
    embeddings: str | None
    learners: Sequence[Any] | None
    seeds: int | None
    members: Sequence[Any] | None
    portfolio: Mapping[str, Any] | None
    ensemble: Mapping[str, Any] | None
    deployable: Mapping[str, float] | None
    export_members: bool | None
    limits: Mapping[str, float] | None


class RowOptions(TypedDict, total=False):
    """How later rows are read, and which blend predicts them."""

    tables: RelatedTables | None
    moment: str | float | date | None
    encoding: str | None
    without_imports: bool
    # For `reasons`: the rows that each prediction is compared with. By default, some of the training rows.
    background: Rows | None
