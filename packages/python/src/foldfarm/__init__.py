"""Train many models on the same folds, blend them, and get a score that holds.

>>> model = foldfarm.fit(df, target="Churn", metric="roc_auc", budget="60s", out="model")
>>> model.predict_proba(test)

This package is a client. The work is done by foldfarm's Node library, in one process that stays warm.
"""

from typing import TYPE_CHECKING

from ._fit import fit, run
from ._model import Model, compare, load
from ._node import VERSION as __version__  # noqa: N811
from ._pages import Page, Result
from .errors import FoldfarmError, FoldfarmWarning, InputError, MissingColumnsError

if TYPE_CHECKING:
    from ._sklearn import FoldfarmClassifier, FoldfarmRegressor

__all__ = [
    "FoldfarmClassifier",
    "FoldfarmError",
    "FoldfarmRegressor",
    "FoldfarmWarning",
    "InputError",
    "MissingColumnsError",
    "Model",
    "Page",
    "Result",
    "__version__",
    "compare",
    "fit",
    "load",
    "run",
]

if not TYPE_CHECKING:

    def __getattr__(name):  # noqa: ANN001, ANN202
        # Importing scikit-learn takes about a second, which only the users of these two should pay.
        if name in ("FoldfarmClassifier", "FoldfarmRegressor"):
            from . import _sklearn

            return getattr(_sklearn, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
