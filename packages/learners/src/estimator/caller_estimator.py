"""Trains the estimators that a Python program gives as members. bridge.py runs it in that program's environment."""

from pathlib import Path
from types import SimpleNamespace

import cloudpickle
from foldfarm_bridge import InputError, import_file

estimators = import_file("foldfarm_estimators", Path(__file__).with_name("estimators.py"))


def unpickling(action):
    try:
        return action()
    except (ImportError, AttributeError) as error:
        raise InputError(
            f"The estimator's code cannot be imported: {error}. Install it, or put its folder on sys.path."
        ) from error


def fit(request):
    estimator, takes_frame = unpickling(lambda: cloudpickle.loads(Path(request["params"]["file"]).read_bytes()))
    title = f"The estimator {type(estimator).__name__}"
    try:
        estimator.set_params(**request["params"]["changes"])
    except ValueError as error:
        raise InputError(f"{title} says: {error}") from error
    module = SimpleNamespace(classifier=lambda: estimator, regressor=lambda: estimator, takes_frame=takes_frame)
    # Only cloudpickle can save a class that was defined in a notebook.
    learner = estimators.Estimators(module, "", dumps=cloudpickle.dumps)
    learner.title = title
    if not request["goal"].get("classes") and hasattr(estimator, "predict_proba"):
        raise InputError(f"{title} is a classifier, and the task is regression. Give a regressor.")
    return learner.fit({**request, "params": {}})


def load(model):
    return unpickling(lambda: estimators.Estimators(None, "").load(model))
