"""Turns a call's arguments into JSON, writing each table among them to a file."""

import math
import os
import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from ._cells import cell_of, name_of
from ._convert import as_table
from ._tables import Table, is_frame
from .errors import InputError


def is_path(value: object) -> bool:
    return isinstance(value, str | os.PathLike)


def path_of(value: str | os.PathLike[str]) -> str:
    return os.path.expanduser(os.fspath(value))


def camel_cased(options: Mapping[str, Any]) -> dict[str, Any]:
    """Keyword arguments under the names that Node knows. One that is None is left out."""
    return {
        re.sub(r"_(\w)", lambda match: match[1].upper(), key): value
        for key, value in options.items()
        if value is not None
    }


def check_keywords(function: str, given: Iterable[str], known: Collection[str]) -> None:
    for key in given:
        if key not in known:
            raise TypeError(f"{function}() got an unexpected keyword argument {key!r}")


def as_list(value: Any) -> list[Any]:
    """A list, from one item or several."""
    is_several = isinstance(value, Iterable) and not isinstance(value, str | Mapping) and not hasattr(value, "fit")
    return list(value) if is_several else [value]


def named_in(settings: Mapping[str, Any], *keys: str) -> set[str]:
    """The columns that these keys name."""
    return {name_of(name) for key in keys if settings.get(key) is not None for name in as_list(settings[key])}


def with_categories(table: Table, settings: Mapping[str, Any], but: Collection[str]) -> dict[str, Any]:
    """States the type of each categorical column, since a file does not keep it. The caller's own `types` win."""
    stated = {name_of(name): kind for name, kind in (settings.get("types") or {}).items()}
    types = {name: "category" for name in table.categorical_names() if name not in but} | stated
    return {**settings, "types": types} if types else dict(settings)


def related_tables(given: Any) -> list[dict[str, Any]]:
    """Related tables as an experiment lists them, from that or from a mapping by name."""

    def settings_of(table: Any) -> dict[str, Any]:
        return dict(table) if isinstance(table, Mapping) and "file" in table else {"file": table}

    if isinstance(given, Mapping) and "file" not in given:
        return [{"name": name, **settings_of(table)} for name, table in given.items()]
    return [settings_of(table) for table in ([given] if is_frame(given) else as_list(given))]


class Encoder:
    """Holds one call's files. Each is named after its place in the arguments, which is how messages refer to it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._count = 0

    def table(self, rows: Any, name: str) -> str:
        if is_path(rows):
            return path_of(rows)
        self._count += 1
        folder = self._folder / str(self._count)
        folder.mkdir()
        return str(as_table(rows).write(folder / re.sub(r"[^\w-]", "_", name)[:100]))

    def related(self, tables: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
        return [
            {**table, "file": self.table(table["file"], str(table.get("name", f"table{place + 1}")))}
            for place, table in enumerate(tables)
        ]

    def encode(self, value: Any, name: str) -> Any:
        if isinstance(value, Table) or is_frame(value) or isinstance(value, os.PathLike):
            return self.table(value, name)
        if isinstance(value, Mapping):
            return {str(key): self.encode(item, str(key)) for key, item in value.items()}
        if isinstance(value, Iterable) and not isinstance(value, str | bytes):
            items = sorted(value, key=str) if isinstance(value, set | frozenset) else value
            return [self.encode(item, f"{name}{place + 1}") for place, item in enumerate(items)]
        if isinstance(value, float | np.floating):
            if math.isfinite(value):
                return float(value)
            raise InputError(f'"{name}" cannot be {value}. Give a finite number.')
        if callable(value):
            raise InputError(
                f'"{name}" cannot be a {type(value).__name__}. Settings are names, numbers, lists, dicts and tables.'
            )
        return cell_of(value)
