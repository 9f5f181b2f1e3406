"""Makes a member of a scikit-learn estimator, which then trains in this same Python environment."""

import hashlib
import io
import json
import os
import sys
import sysconfig
import types
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import cloudpickle

from .errors import InputError

_LEARNER = "python:estimator"


def is_estimator(value: object) -> bool:
    return hasattr(value, "fit")


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Notes the modules that the pickle needs, and whether it holds the whole of a class."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.modules: set[str] = set()
        self.has_own_class = False

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, types.ModuleType):
            self.modules.add(value.__name__)
        elif isinstance(value, type | types.FunctionType):
            self.modules.add(value.__module__)
            is_importable = value.__module__ != "__main__" and "<locals>" not in value.__qualname__
            self.has_own_class |= isinstance(value, type) and not is_importable
        return super().reducer_override(value)


def _own_source(module: object) -> Path | None:
    """A module's file, unless it is part of Python or of an installed package."""
    file = vars(module).get("__file__") if isinstance(module, types.ModuleType) else None
    if not isinstance(file, str) or not file.endswith(".py") or not os.path.isfile(file):
        return None
    is_installed = file.startswith(sysconfig.get_path("stdlib")) or "site-packages" in file or "dist-packages" in file
    return None if is_installed else Path(file)


def _digest_of_code(modules: set[str], classes: bytes) -> str:
    """
    A pickle names imported code without holding it. This digest changes when that code does, so that cells which
    were trained with the old code are not reused.
    """
    imported = [sys.modules[name] for name in modules - {"__main__"} if name in sys.modules]
    packages = {module.__name__.partition(".")[0] for module in imported} | {"numpy", "pandas", "sklearn"}
    versions = {name: str(getattr(sys.modules.get(name), "__version__", "")) for name in packages}
    digest = hashlib.sha256(json.dumps(versions, sort_keys=True).encode() + classes)
    if any(_own_source(module) for module in imported):
        # The user's modules may import each other, so all of them count.
        others = (_own_source(module) for name, module in list(sys.modules.items()) if "_main__" not in name)
        for source in sorted({source for source in others if source}):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _wants_frame(estimator: Any) -> bool:
    """Whether it picks columns by name or by type, which it could not do in an array of indicators."""
    from sklearn.compose import ColumnTransformer

    params = estimator.get_params(deep=True)
    return any(isinstance(part, ColumnTransformer) for part in params.values()) or any(
        name.endswith("categorical_features") and value is not None for name, value in params.items()
    )


def _estimator_member(member: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """Pickles the member's estimator into `folder`, and gives the settings that refer to it."""
    import pandas  # noqa: F401 - Its version is part of the digest.
    from sklearn.base import clone
    from sklearn.pipeline import Pipeline

    settings = dict(member)
    given = settings["learner"]
    if isinstance(given, type):
        raise InputError(f"The member {given.__name__} is a class. Give an instance: {given.__name__}().")
    name = type(given[-1] if isinstance(given, Pipeline) else given).__name__
    if not hasattr(given, "get_params"):
        raise InputError(f"The member {name} has no get_params. Derive it from sklearn.base.BaseEstimator.")
    # A copy that has not been fitted carries nothing over from rows that a fold must not see.
    estimator = clone(given)
    for key in [*settings.get("params", {}), *(settings.get("sweep") or {}).get("space", {})]:
        if key not in estimator.get_params():
            raise InputError(f'{name} has no parameter "{key}". It has {", ".join(estimator.get_params())}.')

    buffer = io.BytesIO()
    pickler = _Pickler(buffer)
    try:
        pickler.dump((estimator, settings.pop("frame", _wants_frame(estimator))))
    except Exception as error:
        raise InputError(f"The member {name} cannot be pickled: {error}. Remove that part from it.") from error
    # Loading such a class replaces its earlier methods, and the globals that they saw, throughout a process. Estimators
    # with the same digest of code share a process, so this one must not.
    code = _digest_of_code(pickler.modules, buffer.getvalue() if pickler.has_own_class else b"")
    digest = f"{code}-{hashlib.sha256(buffer.getvalue()).hexdigest()[:32]}"
    # A worker may be reading the same estimator for another thread's run, so the file appears whole.
    draft = folder / os.urandom(8).hex()
    draft.write_bytes(buffer.getvalue())
    draft.replace(folder / f"{digest}.pickle")
    return {
        "name": name,
        **settings,
        "learner": _LEARNER,
        "params": {**settings.get("params", {}), "$estimator": digest},
    }


def members_of(given: list[Any], folder: Path) -> list[Any]:
    """A learner's name or an estimator stands for a member with that learner."""
    members = [member if isinstance(member, Mapping) else {"learner": member} for member in given]
    taken = {member["name"] for member in members if "name" in member}
    for place, member in enumerate(members):
        if not is_estimator(member.get("learner")):
            continue
        settings = _estimator_member(member, folder)
        stem, count = settings["name"], 1
        while "name" not in member and settings["name"] in taken:
            count += 1
            settings["name"] = f"{stem}-{count}"
        taken.add(settings["name"])
        members[place] = settings
    return members
