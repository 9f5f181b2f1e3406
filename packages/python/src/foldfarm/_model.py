"""A trained blend."""

import dataclasses
import json
import os
from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack, overload

import numpy as np
import numpy.typing as npt

from ._answers import Answers
from ._cells import cell_of, name_of
from ._convert import as_table, default_style
from ._experiment import with_column
from ._files import RunFiles
from ._host import host
from ._labels import Labels
from ._pages import Page, Result
from ._request import Encoder, as_list, camel_cased, check_keywords, is_path, path_of, related_tables
from ._settings import Lookup, RowOptions
from ._tables import PathLike, Rows, Style, Table, Vector
from ._training import FILE_NAME, Training
from .errors import InputError

if TYPE_CHECKING:
    import pandas as pd
    import polars as pl

# Up to this many rows travel in the request itself. More go through a file, whose fixed cost is then worth paying.
_MOST_INLINE_ROWS = 100


class Model:
    """
    The result of `fit` or `load`. Answers come in the library of the rows that were given, with their index. A model
    can be pickled, and used from several threads.
    """

    def __init__(self, files: RunFiles, training: Training) -> None:
        self._files = files
        self._manifest = json.loads(files.get("artifact/manifest.json"))
        self._targets: list[str] = self._manifest["target"]
        labels = None
        if classes := self._manifest["task"].get("classes"):
            labels = training.labels.in_order_of(classes) if training.labels else Labels.read_from(classes)
        self._training = dataclasses.replace(training, labels=labels)

    def __reduce__(self) -> tuple[Any, ...]:
        return Model, (self._files, self._training)

    @cached_property
    def summary(self) -> dict[str, Any]:
        """The content of summary.json: the scores, members, findings and notes."""
        summary: dict[str, Any] = json.loads(self._files.get("summary.json"))
        return summary

    @property
    def score(self) -> float:
        """The cross-fitted score: what to expect on the rows that will be predicted."""
        return float(self._manifest["score"]["crossFitted"])

    @property
    def classes(self) -> list[Any] | None:
        """The labels, in the order of `predict_proba`'s columns. Of two, the positive one is last."""
        return list(self._training.labels.values) if self._training.labels else None

    def leaderboard(self) -> Any:
        """A frame of the members, best first, with their scores and their weights in the blend."""
        members = sorted(
            self.summary["members"], key=lambda member: member["score"], reverse=self.summary["higherIsBetter"]
        )
        keys = [
            "name",
            "learner",
            "seeds",
            "score",
            *(["holdout"] if "holdout" in self.summary else []),
            "weight",
            "seconds",
        ]
        return self._style.unindexed().frame({key: [member.get(key) for member in members] for key in keys})

    @property
    def oof(self) -> Any:
        """
        The blend's out-of-fold predictions, with a row for each of the training table's and a column for each class
        or target. A row that no fold scored, such as one of the hold-out, has missing values.
        """
        values = self._training_columns(self._manifest["predictionColumns"], np.nan)
        return self._style.matrix(self.classes or self._targets, values)

    @property
    def folds(self) -> Any:
        """The fold that validated each row of the training table, or -1."""
        if "fold" in {str(name).lower() for name in [self._manifest.get("id"), *self._targets]}:
            raise InputError('The folds were not saved, because the id or the target is named "fold". Rename it.')
        return self._style.series("fold", self._training_columns(["fold"], -1)[:, 0])

    @overload
    def predict(self, rows: "pd.DataFrame", **options: Unpack[RowOptions]) -> "pd.Series[Any] | Any": ...
    @overload
    def predict(self, rows: npt.NDArray[Any], **options: Unpack[RowOptions]) -> npt.NDArray[Any]: ...
    @overload
    def predict(self, rows: "pl.DataFrame", **options: Unpack[RowOptions]) -> "pl.Series | Any": ...
    @overload
    def predict(
        self,
        rows: Rows,
        *,
        interval: float | None = None,
        reasons: int | None = None,
        details: bool = False,
        **options: Unpack[RowOptions],
    ) -> Any: ...
    def predict(
        self,
        rows: Rows,
        *,
        interval: float | None = None,
        reasons: int | None = None,
        details: bool = False,
        **options: Unpack[RowOptions],
    ) -> Any:
        """
        Each row's label or value, as a Series, or as a frame if there are several targets.

        `interval=0.9` adds `lower_TARGET` and `upper_TARGET`, or `labels_TARGET` for classes. `reasons=3` adds each
        row's largest contributions. `details=True` adds `review` or `sigma_TARGET`, if the model has them.
        """
        check_keywords("predict", options, RowOptions.__annotations__)
        answers, style = self._ask(rows, {**options, "interval": interval, "reasons": reasons})
        columns = answers.predictions()
        if interval is None and reasons is None and not details:
            if len(columns) > 1:
                return style.matrix(self._targets, answers.outputs())
            return style.series(*columns.popitem())
        columns |= answers.details() if details else {}
        columns |= answers.intervals() if interval is not None else {}
        columns |= answers.reasons(self._manifest["task"].get("classes", [])) if reasons is not None else {}
        return style.frame(columns)

    @overload
    def predict_proba(self, rows: "pd.DataFrame", **options: Unpack[RowOptions]) -> "pd.DataFrame": ...
    @overload
    def predict_proba(self, rows: npt.NDArray[Any], **options: Unpack[RowOptions]) -> npt.NDArray[np.float64]: ...
    @overload
    def predict_proba(self, rows: "pl.DataFrame", **options: Unpack[RowOptions]) -> "pl.DataFrame": ...
    @overload
    def predict_proba(self, rows: Rows, **options: Unpack[RowOptions]) -> Any: ...
    def predict_proba(self, rows: Rows, **options: Unpack[RowOptions]) -> Any:
        """Each row's probabilities, with a column for each class."""
        check_keywords("predict_proba", options, RowOptions.__annotations__)
        if self.classes is None:
            raise InputError(
                'This is a regression model, so it has no probabilities. Use predict, or train with task="multiclass".'
            )
        answers, style = self._ask(rows, options)
        return style.matrix(self.classes, answers.outputs())

    def evaluate(
        self,
        rows: Rows,
        target: Vector | None = None,
        *,
        by: Hashable | Sequence[Hashable] | None = None,
        **options: Unpack[RowOptions],
    ) -> Result:
        """
        The `score` on later rows against the one that was `claimed`, with `calibration`, `segments` and `drift`. Labels
        may be among the rows' columns, or given as `target`. Without them there is only the drift. `by` names further
        columns to break the score down by.
        """
        check_keywords("evaluate", options, RowOptions.__annotations__)
        columns = None if by is None else [name_of(name) for name in as_list(by)]
        return self._judge("evaluate", rows, target, {**options, "by": columns})

    def explain(self, rows: Rows, target: Vector | None = None, **options: Unpack[RowOptions]) -> Result:
        """
        The permutation `importance` of the rows' own columns, largest first, and the `dependence` of the predictions
        on them. Labels are optional: they may be among the rows' columns, or given as `target`.
        """
        check_keywords("explain", options, RowOptions.__annotations__)
        return self._judge("explain", rows, target, options)

    def report(self) -> Page:
        """The run's report.html. A notebook shows it inline."""
        return Page(self._files.get("report.html").decode())

    def save(self, folder: PathLike) -> None:
        """Writes the run's files to a new folder, for `foldfarm.load` or the command line."""
        path = Path(path_of(folder))
        if path.exists() and not (path.is_dir() and not os.listdir(path)):
            raise InputError(f'"{path}" exists and is not an empty folder. Choose another, or remove it.')
        self._files.write(path)
        self._save_training(path)

    def _save_training(self, folder: PathLike) -> None:
        if self._training.layouts:
            Path(folder, FILE_NAME).write_bytes(self._training.to_json(self.summary["run"]))

    def __repr__(self) -> str:
        return f"<foldfarm.Model of {', '.join(self._targets)}: {self._manifest['metric']} {self.score:.5g}>"

    def _repr_html_(self) -> str | None:
        return self.report()._repr_html_() if "report.html" in self._files.contents else None

    @property
    def _style(self) -> Style:
        return self._training.style or default_style()

    def _training_columns(self, names: list[str], fill: float) -> npt.NDArray[Any]:
        """Columns of the OOF file, with `fill` for the training table's rows that it leaves out."""
        table = self._files.table("artifact/oof.parquet")
        values = np.column_stack([table[name].to_numpy() for name in names])
        if "artifact/rows.parquet" not in self._files.contents:
            return values
        places = self._files.table("artifact/rows.parquet")["row"].to_numpy() - 1
        whole = np.full((self._manifest["tableRows"], len(names)), fill)
        whole[places] = values
        return whole

    def _table_of(self, rows: Rows | Table) -> Table | None:
        return None if is_path(rows) else as_table(rows, layouts=self._training.layouts)

    def _judge(self, method: str, rows: Rows, target: Vector | None, options: Mapping[str, Any]) -> Result:
        table = self._table_of(rows)
        if target is not None:
            table, names = with_column(table, target, "target")
            table = _renamed(table, as_list(names), self._targets)
        node = host()
        with node.temporary_folder() as folder:
            request = _encode_rows(table or rows, camel_cased(options), folder)
            return Result(**node.call(method, {"folder": self._files.folder_for(node), **request}))

    def _ask(self, rows: Rows | Table, options: Mapping[str, Any]) -> tuple[Answers, Style]:
        table, asked = self._table_of(rows), camel_cased(options)
        node = host()
        request = {"folder": self._files.folder_for(node)}
        if table and table.rows <= _MOST_INLINE_ROWS and not {"tables", "background"} & asked.keys():
            inline = {"names": table.names, "cells": [[cell_of(value) for value in row] for row in table.cells()]}
            plain = {key: cell_of(value) for key, value in asked.items()}
            batches = node.call("predict", {**request, "rows": inline, "options": plain})
        else:
            with node.temporary_folder() as folder:
                batches = node.call("predict", {**request, **_encode_rows(table or rows, asked, folder)})
        return Answers(batches, self._targets, self._training.labels), table.style if table else default_style()


def _renamed(table: Table | None, given: list[str], targets: list[str]) -> Table:
    """The table with the columns that were given as labels under the names of the model's targets."""
    if table is None or len(given) != len(targets) or not set(given) <= set(table.names):
        raise InputError(f'"target" must have a value for each row of a frame or an array, for each of {targets}.')
    names = {target: table.free_name(target) for target in targets} | dict(zip(given, targets, strict=True))
    table.names = [names.get(name, name) for name in table.names]
    return table


def _encode_rows(rows: Rows | Table, options: dict[str, Any], folder: Path) -> dict[str, Any]:
    encoder = Encoder(folder)
    if "tables" in options:
        options = {**options, "tables": encoder.related(related_tables(options["tables"]))}
    if "background" in options:
        options = {**options, "background": encoder.table(options["background"], "background")}
    return {"rows": encoder.table(rows, "rows"), "options": encoder.encode(options, "options")}


def load(run: PathLike, **lookup: Unpack[Lookup]) -> Model:
    """Opens a run by its folder, or by its name or id in a store or on a server."""
    check_keywords("load", lookup, Lookup.__annotations__)
    node = host()
    with node.temporary_folder() as folder:
        options = Encoder(folder).encode(camel_cased(lookup), "options")
        node.call("fetch", {"run": path_of(run), "into": str(folder), "options": options})
        files = RunFiles.read_all(folder)
    note = files.contents.pop(FILE_NAME, None)
    if note is None or "summary.json" not in files.contents:
        return Model(files, Training())
    return Model(files, Training.from_json(note, json.loads(files.get("summary.json"))["run"]))


def compare(a: Model | PathLike, b: Model | PathLike, *, metric: str | None = None, **lookup: Unpack[Lookup]) -> Result:
    """
    Says whether `b` is really better or worse than `a`, from their predictions for the same rows. Each is a model, or
    a run's folder, name or id. The result has `difference`, `interval`, `verdict` and `changes`, among others.
    """
    check_keywords("compare", lookup, Lookup.__annotations__)
    node = host()
    runs = [run._files.folder_for(node) if isinstance(run, Model) else path_of(run) for run in (a, b)]
    labels = [label if isinstance(run, Model) else path_of(run) for run, label in ((a, "first"), (b, "second"))]
    options = {key: cell_of(value) for key, value in camel_cased({**lookup, "metric": metric}).items()}
    return Result(**node.call("compare", {"runs": runs, "options": {**options, "labels": labels}}))
