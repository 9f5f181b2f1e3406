"""From Python's way of stating an experiment to that of an experiment file."""

from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from ._cells import name_of
from ._convert import as_table
from ._folds import fold_of_each_row, fold_settings, is_splitter
from ._labels import Labels
from ._members import members_of
from ._request import Encoder, as_list, is_path, named_in, related_tables, with_categories
from ._tables import Table, is_frame
from ._training import Training
from .errors import InputError


def _is_name(value: object) -> bool:
    return isinstance(value, str | int | np.integer | tuple)


def _is_several_names(value: Any, table: Table | None) -> bool:
    """A list is taken for names if the table has such columns, and not as many rows."""
    if not isinstance(value, list):
        return False
    if table is None or (len(value) != table.rows and all(isinstance(item, str) for item in value)):
        return True
    return len(value) != table.rows and all(_is_name(item) and name_of(item) in table.names for item in value)


def with_column(table: Table | None, value: Any, role: str) -> tuple[Table | None, Any]:
    """Gives the name of the column that `value` names, or that it is and has been added to the table as."""
    if isinstance(value, tuple) and table is not None and name_of(value) not in table.names:
        value = list(value)
    if _is_name(value):
        return table, name_of(value)
    if _is_several_names(value, table):
        return table, [name_of(name) for name in value]
    if table is None:
        raise InputError(f'With a file as the table, "{role}" must be the name of one of its columns.')
    if is_frame(value):
        columns = [(role, value[label]) for label in value.columns]
    elif np.ndim(value) == 2:
        columns = [(f"{role}_{place + 1}", column) for place, column in enumerate(np.asarray(value).T)]
    elif np.ndim(value) == 1:
        return table.with_vector(value, role)
    else:
        raise InputError(f'"{role}" cannot be a {type(value).__name__}. Name a column, or give a value for each row.')
    names = []
    for default, column in columns:
        table, name = table.with_vector(column, default)
        names.append(name)
    return table, names[0] if len(names) == 1 else names


def _related_of(given: Any) -> list[dict[str, Any]]:
    tables = related_tables(given)
    for place, settings in enumerate(tables):
        if not is_path(settings["file"]):
            links = named_in(settings, "key", "time")
            table = as_table(settings["file"], index_names=links)
            tables[place] = with_categories(table, {**settings, "file": table}, but=links)
    return tables


def _tests_of(given: Any, encoder: Encoder, layouts: tuple[list[str], ...]) -> Any:
    def file_of(rows: Any, name: str) -> str:
        return encoder.table(rows if is_path(rows) else as_table(rows, layouts=layouts), name)

    def are_tables(values: Any) -> bool:
        return all(is_path(value) or is_frame(value) or getattr(value, "ndim", 0) == 2 for value in values)

    if isinstance(given, Mapping) and are_tables(given.values()):
        return {name: file_of(rows, str(name)) for name, rows in given.items()}
    if isinstance(given, list | tuple) and are_tables(given):
        return [file_of(rows, f"test{place + 1}") for place, rows in enumerate(given)]
    return file_of(given, "test")


def _class_settings(labels: Labels | None, settings: Mapping[str, Any]) -> dict[str, Hashable | list[Any]]:
    """An ordered categorical ranks its classes, and any categorical has classes even if they are numbers."""
    if labels is None or "classes" in settings or settings.get("task") == "regression":
        return {}
    is_categorical = str(labels.dtypes.get("pandas")) == "category"
    are_numbers = len(labels.values) > 2 and not any(isinstance(value, str) for value in labels.values)
    return {"classes": labels.values} if labels.are_ordered or (is_categorical and are_numbers) else {}


def encode_experiment(given: Mapping[str, Any], encoder: Encoder, estimators: Path) -> tuple[dict[str, Any], Training]:
    """Gives the experiment as JSON, with the keys of `data` beside the others."""
    settings = {**given.get("data", {}), **{key: value for key, value in given.items() if key != "data"}}
    for key in ("train", "target"):
        if settings.get(key) is None:
            raise InputError(f'The experiment has no "{key}". Give the table to train on, and the column to predict.')
    given_folds = settings.pop("folds", None)
    folds = fold_settings(given_folds) | {key: settings.pop(key) for key in ("group", "time") if key in settings}
    if "tables" in settings:
        settings["tables"] = _related_of(settings["tables"])
    roles = [(settings, key) for key in ("target", "id", "weight")] + [
        (folds, key) for key in ("group", "time", "column")
    ]
    roles = [(holder, key) for holder, key in roles if holder.get(key) is not None]

    # Levels of the index become columns only if a setting names them, so that no index is a feature by accident.
    named = {name_of(holder[key]) for holder, key in roles if _is_name(holder[key])}
    named |= named_in(settings, "moment") | named_in(settings.get("series") or {}, "time", "keys", "within")
    for related in settings.get("tables", []):
        named |= named_in(related, "key", "matches")
    table = None if is_path(settings["train"]) else as_table(settings["train"], index_names=named)
    own_names = table.names if table else []
    for holder, key in roles:
        is_separate_group = key == "group" and not _is_name(holder[key])
        table, holder[key] = with_column(table, holder[key], key if key != "column" else "fold")
        if is_separate_group and holder[key] not in own_names:
            # The rows to predict will not have this column.
            folds.setdefault("groupIsFeature", False)
    if "drop" in settings:
        settings["drop"] = [name_of(name) for name in as_list(settings["drop"])]
    if is_splitter(given_folds):
        # The splitter uses the groups, and foldfarm only has to keep them out of the features.
        group, _ = folds.pop("group", None), folds.pop("groupIsFeature", None)
        table, folds["column"] = with_column(
            table, fold_of_each_row(given_folds, table, settings["target"], group), "fold"
        )
        if group is not None:
            settings["drop"] = [*settings.get("drop", []), group]

    training = Training()
    if table is not None:
        targets = named_in(settings, "target")
        is_one = len(targets) == 1 and targets <= set(table.names)
        labels = table.labels(*targets) if is_one else None
        features = [name for name in own_names if name not in targets]
        training = Training(table.style, labels, (features, own_names))
        not_features = targets | named_in(settings, "id", "weight", "moment") | named_in(folds, "time", "column")
        not_features |= named_in(settings.get("series") or {}, "time", "within")
        settings = with_categories(table, settings, but=not_features) | _class_settings(labels, settings)
    settings["train"] = encoder.table(table or settings["train"], "train")

    if "test" in settings:
        settings["test"] = _tests_of(settings["test"], encoder, training.layouts)
    if "tables" in settings:
        settings["tables"] = encoder.related(settings["tables"])
    if "reference" in settings:
        [reference] = related_tables([settings["reference"]])
        settings["reference"] = {**reference, "file": encoder.table(reference["file"], "reference")}
    if "members" in settings:
        settings["members"] = members_of(as_list(settings["members"]), estimators)
    return encoder.encode({**settings, "folds": folds}, "experiment"), training
