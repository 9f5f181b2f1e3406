"""foldfarm as scikit-learn estimators, for its pipelines, searches and cross-validation."""

import multiprocessing
import os
from collections.abc import Mapping, Sequence
from typing import Any, Self

import joblib
import numpy as np
import numpy.typing as npt
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.utils import Tags, check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_array, check_is_fitted, column_or_1d, validate_data

from ._convert import as_table
from ._fit import train_model
from ._folds import fold_settings, is_splitter
from ._model import Model
from ._settings import Folds
from ._tables import Table, is_frame, is_from

_LARGEST_SEED = 2**31 - 1


class _FoldfarmEstimator(BaseEstimator):  # type: ignore[misc]
    model_: Model

    def __init__(
        self,
        *,
        metric: str | None = None,
        budget: str | float | None = None,
        learners: Sequence[Any] | None = None,
        members: Sequence[Any] | None = None,
        seeds: int | None = None,
        folds: Folds | None = None,
        features: Sequence[Mapping[str, Any]] | None = None,
        options: Mapping[str, Any] | None = None,
        n_jobs: int | None = None,
        random_state: int | np.random.RandomState | None = None,
    ) -> None:
        self.metric = metric
        self.budget = budget
        self.learners = learners
        self.members = members
        self.seeds = seeds
        self.folds = folds
        self.features = features
        self.options = options
        self.n_jobs = n_jobs
        self.random_state = random_state

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        tags.non_deterministic = self.budget is not None
        return tags

    def _table_of(self, rows: Any, *, is_training: bool) -> Table:
        if not is_frame(rows):
            least = 2 if is_training else 1
            kind = object if isinstance(rows, list) else None
            rows = check_array(rows, dtype=kind, ensure_all_finite=False, ensure_min_samples=least, estimator=self)
        validate_data(self, rows, reset=is_training, skip_check_array=True)
        # scikit-learn matches columns by position, and has just checked their names.
        table = as_table(rows, index_names=())
        if is_training:
            self._names = table.names
        table.names = self._names
        return table

    def _target_of(self, y: Any) -> npt.NDArray[Any]:
        if y is None:
            raise ValueError(f"{type(self).__name__} requires y to be passed, but the target y is None.")
        # These are checked as a NumPy array would be, whichever library they are from.
        values = np.asarray(y) if is_from("pandas", y, "Series") or is_from("polars", y, "Series") else y
        target: npt.NDArray[Any] = check_array(values, dtype=None, ensure_2d=False, input_name="y", estimator=self)
        return target

    def _workers(self) -> int | None:
        if self.n_jobs is not None:
            return int(joblib.effective_n_jobs(self.n_jobs) if self.n_jobs < 0 else self.n_jobs)
        # joblib tells each of its worker processes what share of the cores is theirs.
        share = os.environ.get("OMP_NUM_THREADS", "")
        return int(share) if multiprocessing.parent_process() and share.isdigit() else None

    def _train(self, table: Table, target: Any, weight: Any, groups: Any, defaults: Mapping[str, Any]) -> None:
        folds: Any = self.folds
        if self.random_state is not None and not is_splitter(folds):
            folds = {"seed": check_random_state(self.random_state).randint(_LARGEST_SEED), **fold_settings(folds)}
        stated = {key: getattr(self, key) for key in ("metric", "budget", "learners", "members", "seeds", "features")}
        stated |= {"folds": folds, "workers": self._workers(), **(self.options or {})}
        stated |= {
            key: np.asarray(values) for key, values in (("weight", weight), ("group", groups)) if values is not None
        }
        keywords = {"progress": False, **defaults} | {key: value for key, value in stated.items() if value is not None}
        self.model_ = train_model({"train": table, "target": target}, keywords, is_temporary=True)

    def _answers(self, rows: Any) -> Any:
        check_is_fitted(self)
        return self.model_._ask(self._table_of(rows, is_training=False), {})[0]


class FoldfarmClassifier(ClassifierMixin, _FoldfarmEstimator):  # type: ignore[misc]
    """
    A blend for classes. Its metric is log loss by default, under which `predict` gives the likeliest class. With a
    metric of labels, such as "f1", `predict` follows the decision rule that was tuned for it.

    The parameters are those of `foldfarm.fit`, and `options` holds any others. `n_jobs` is its `workers`, and
    `random_state` seeds the folds. After `fit`, `model_` is the `foldfarm.Model`.
    """

    def fit(self, X: Any, y: Any, sample_weight: Any = None, groups: Any = None) -> Self:
        table = self._table_of(X, is_training=True)
        target = column_or_1d(self._target_of(y), warn=True)
        check_classification_targets(target)
        classes = np.unique(target)
        options = self.options or {}
        # As in scikit-learn, the second of two classes is the positive one.
        states_order = len(classes) > 1 and "positive" not in options
        defaults = {"metric": "log_loss", "classes": classes.tolist() if states_order else None}
        self._train(table, target, sample_weight, groups, defaults)
        self.classes_ = classes
        return self

    def predict_proba(self, X: Any) -> npt.NDArray[np.float64]:
        shares: npt.NDArray[np.float64] = self._answers(X).outputs()
        own = self.model_.classes or []
        return shares[:, [own.index(label) for label in self.classes_.tolist()]]

    def predict(self, X: Any) -> npt.NDArray[Any]:
        [decided] = self._answers(X).predictions().values()
        labels: npt.NDArray[Any] = np.array(decided.labels.values, dtype=self.classes_.dtype)[decided.codes]
        return labels


class FoldfarmRegressor(RegressorMixin, _FoldfarmEstimator):  # type: ignore[misc]
    """
    A blend for one target or several. Its metric is RMSE by default.

    The parameters are those of `foldfarm.fit`, and `options` holds any others. `n_jobs` is its `workers`, and
    `random_state` seeds the folds. After `fit`, `model_` is the `foldfarm.Model`.
    """

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.target_tags.multi_output = True
        return tags

    def fit(self, X: Any, y: Any, sample_weight: Any = None, groups: Any = None) -> Self:
        table = self._table_of(X, is_training=True)
        target = self._target_of(y).astype(np.float64)
        self._train(table, target, sample_weight, groups, {"task": "regression"})
        self._is_flat = target.ndim == 1
        return self

    def predict(self, X: Any) -> npt.NDArray[np.float64]:
        values: npt.NDArray[np.float64] = self._answers(X).outputs()
        return values[:, 0] if self._is_flat else values
