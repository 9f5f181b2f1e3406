"""Training."""

import time
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Unpack

from ._experiment import encode_experiment
from ._files import RunFiles
from ._host import host
from ._model import Model
from ._progress import progress_display
from ._request import Encoder, as_list, camel_cased, check_keywords, is_path, path_of
from ._settings import FitOptions, RunOptions
from ._tables import PathLike, Rows, Vector
from ._training import Training


def fit(train: Rows, target: Hashable | Sequence[Hashable] | Vector | Rows, **options: Unpack[FitOptions]) -> Model:
    """
    Trains, blends and scores models of one table.

    >>> model = foldfarm.fit(df, target="Churn", metric="roc_auc", budget="60s", out="model")

    `train` is a pandas or Polars frame, an array or a path. `target`, `weight` and `group` each name a column or
    give a value for every row. Any key of an experiment, or of its `data`, is an option: see `FitOptions`.
    `learners` and `members` may hold scikit-learn estimators. Ctrl-C stops the run and keeps its finished cells.
    """
    return train_model({"train": train, "target": target}, options)


def run(experiment: Mapping[str, Any] | PathLike, **options: Unpack[RunOptions]) -> Model:
    """Runs an experiment's file, or the same settings as a dict in which any table may be a frame."""
    check_keywords("run", options, RunOptions.__annotations__)
    return train_model(experiment, options)


def train_model(experiment: Any, keywords: Mapping[str, Any], *, is_temporary: bool = False) -> Model:
    """With `is_temporary`, a run that names no store or server leaves nothing in the working folder."""
    started_at = time.time() * 1000
    settings = camel_cased(keywords)
    is_shown = settings.pop("progress", True)
    options = {key: settings.pop(key) for key in RunOptions.__annotations__ if key in settings}
    if "tags" in options:
        options["tags"] = as_list(options["tags"])
    request: dict[str, Any] = {"isTemporary": is_temporary}
    if "seeds" in settings:
        request["seeds"] = settings.pop("seeds")
    learners = as_list(settings.pop("learners", []))
    if names := [learner for learner in learners if isinstance(learner, str)]:
        request["learners"] = names
    if others := [learner for learner in learners if not isinstance(learner, str)]:
        settings["members"] = [*others, *as_list(settings.get("members", []))]

    node = host()
    with node.temporary_folder() as folder, progress_display(is_shown) as show:
        encoder = Encoder(folder)
        if is_path(experiment):
            request["experiment"], training = path_of(experiment), Training()
        else:
            request["experiment"], training = encode_experiment({**experiment, **settings}, encoder, node.estimators)
        # A run that has no name takes that of its folder.
        out = path_of(options.get("out", folder / "python"))
        request["options"] = {**options, "out": out, "startedAt": started_at}
        node.call("run", encoder.encode(request, "request"), show)
        model = Model(RunFiles.read(out), training)
        model._save_training(out)
    return model
