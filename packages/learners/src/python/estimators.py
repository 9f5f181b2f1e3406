"""Makes a learner of a plug-in whose `classifier` and `regressor` return scikit-learn-style estimators."""

import inspect
import pickle
import random

import numpy as np
import pandas as pd
from foldfarm_bridge import InputError, spread_over_classes
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler

MOST_INDICATORS = 32
FARTHEST_SCORE = 1e6


def frame_of(table):
    def values_of(column):
        if column["kind"] == "numeric":
            return column["values"].astype(float)
        return pd.Categorical.from_codes(column["codes"], column["levels"])

    return pd.DataFrame({column["name"]: values_of(column) for column in table["columns"]})


def codes_of(table):
    key = {"numeric": "values", "category": "codes"}
    return np.column_stack([column[key[column["kind"]]] for column in table["columns"]]).astype(float)


def dense_encoder(table):
    """Finite standard scores and indicators, which every estimator accepts."""

    def places(kind):
        return [place for place, column in enumerate(table["columns"]) if column["kind"] == kind]

    numbers = make_pipeline(
        SimpleImputer(strategy="median", add_indicator=True, keep_empty_features=True),
        StandardScaler(),
        FunctionTransformer(np.clip, kw_args={"a_min": -FARTHEST_SCORE, "a_max": FARTHEST_SCORE}),
    )
    categories = OneHotEncoder(
        max_categories=MOST_INDICATORS, handle_unknown="infrequent_if_exist", sparse_output=False
    )
    return make_column_transformer((numbers, places("numeric")), (categories, places("category")))


def weight_argument(estimator):
    """The name under which `fit` takes weights, or None."""
    if isinstance(estimator, Pipeline):
        step, last = estimator.steps[-1]
        inner = weight_argument(last)
        return inner and f"{step}__{inner}"
    return "sample_weight" if "sample_weight" in inspect.signature(estimator.fit).parameters else None


def seed_and_confine(estimator, seed, threads):
    random.seed(seed)
    np.random.seed(seed)
    if hasattr(estimator, "get_params"):
        wanted = {"random_state": seed, "n_jobs": threads}
        names = {name: name.rpartition("__")[2] for name in estimator.get_params()}
        estimator.set_params(**{name: wanted[last] for name, last in names.items() if last in wanted})


class Estimators:
    def __init__(self, module, name, dumps=pickle.dumps):
        self.module = module
        self.dumps = dumps
        self.title = f'The plug-in "{name}"'

    def make(self, kind, params):
        """The function's signature is the list of parameters that a request may set."""
        factory = getattr(self.module, kind, None)
        if factory is None:
            raise InputError(f"{self.title} has no function `{kind}`, which this task needs.")
        signature = inspect.signature(factory)
        try:
            signature.bind(**params)
        except TypeError as error:
            raise InputError(f"{self.title} {error}. Its parameters are {signature}.") from error
        return factory(**params)

    def fit(self, request):
        classes, train = request["goal"].get("classes"), request["train"]
        estimator = self.make("classifier" if classes else "regressor", request["params"])
        seed_and_confine(estimator, request["seed"], request.get("threads", 1))
        if classes and not hasattr(estimator, "predict_proba"):
            raise InputError(f"{self.title} gives no probabilities. Wrap its estimator in CalibratedClassifierCV.")
        extras = {}
        if "weights" in train:
            if not weight_argument(estimator):
                raise InputError(f"{self.title} takes no sample weights. Train this member without weights.")
            extras[weight_argument(estimator)] = train["weights"]

        table = train["features"]
        encoder = None if getattr(self.module, "takes_frame", False) else dense_encoder(table)
        inputs = frame_of(table) if encoder is None else encoder.fit_transform(codes_of(table))
        # Some estimators insist on labels without gaps.
        seen, target = np.unique(train["target"], return_inverse=True) if classes else (None, train["target"])
        try:
            estimator.fit(inputs, target, **extras)
        except ValueError as error:
            raise InputError(f"{self.title} says: {error}") from error
        if "threads" in request:
            # The saved model predicts on one thread, which also keeps its sums in a fixed order.
            seed_and_confine(estimator, request["seed"], 1)
        return {"model": self.dumps((encoder, estimator, seen, classes), protocol=5)}

    def load(self, model):
        encoder, estimator, seen, classes = pickle.loads(model)

        def predict(table):
            inputs = frame_of(table) if encoder is None else encoder.transform(codes_of(table))
            if classes:
                return spread_over_classes(estimator.predict_proba(inputs), seen, classes)
            return estimator.predict(inputs)

        return predict
