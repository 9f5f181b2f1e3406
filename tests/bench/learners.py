"""scikit-learn's counterpart of a learner, with like settings, on the rows that learners.ts sends."""

import json
import sys
import time

import numpy as np
import sklearn
from sklearn import ensemble
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import TransformedTargetRegressor, make_column_transformer
from sklearn.frozen import FrozenEstimator
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.svm import SVC, SVR, LinearSVC, LinearSVR

NEIGHBOURS, PRIOR_VOTES, DOUBT = 15, 0.25, 0.5

request = json.load(sys.stdin)
name, classes, is_category = request["learner"], request["classes"], np.array(request["isCategory"])
train, valid, test = (np.array(request[part], dtype=float).T for part in ("train", "valid", "test"))
target, valid_target = np.array(request["target"]), np.array(request["validTarget"])

start = time.process_time()
is_forest = name in ("forest", "extra-trees")
if is_forest:
    # Categories are read as their codes.
    train, test = (np.where(is_category & (rows < 0), np.nan, rows) for rows in (train, test))
else:
    encoder = make_column_transformer(
        (make_pipeline(SimpleImputer(add_indicator=True), StandardScaler()), ~is_category),
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), is_category),
    ).fit(train)
    train, valid, test = (encoder.transform(rows) for rows in (train, valid, test))


def grow_forest():
    like = request["params"]
    kind = ("RandomForest" if name == "forest" else "ExtraTrees") + ("Classifier" if classes else "Regressor")
    model = getattr(ensemble, kind)(
        like["trees"], min_samples_leaf=like["minLeafRows"], max_features=like.get("columnSample", "sqrt"), random_state=0
    ).fit(train, target)
    if not classes:
        return model.predict(test)
    # Smoothed as ours are: a probability of zero would lose on log loss, whatever the trees.
    return (like["trees"] * model.predict_proba(test) + DOUBT / classes) / (like["trees"] + DOUBT)


def regress():
    estimator = {
        "linear": Ridge(),
        "knn": KNeighborsRegressor(NEIGHBOURS, weights="distance"),
        "svm": SVR(cache_size=1000),
        "svm-linear": LinearSVR(epsilon=0.1, loss="squared_epsilon_insensitive"),
    }[name]
    return TransformedTargetRegressor(estimator, transformer=StandardScaler()).fit(train, target).predict(test)


def classify():
    if name == "linear":
        return LogisticRegression(max_iter=1000).fit(train, target).predict_proba(test)
    if name == "svm-linear":
        return CalibratedClassifierCV(LinearSVC(), cv=4, ensemble=False).fit(train, target).predict_proba(test)
    if name == "svm":
        # The validation rows, which ours does not get, spare the exact solver four more fits.
        fitted = FrozenEstimator(SVC(cache_size=1000).fit(train, target))
        every_row = np.arange(len(valid))
        return CalibratedClassifierCV(fitted, cv=[(every_row, every_row)]).fit(valid, valid_target).predict_proba(test)
    # Smoothed as ours are: a probability of zero would lose on log loss, whatever the neighbours.
    votes = NEIGHBOURS * KNeighborsClassifier(NEIGHBOURS, weights="distance").fit(train, target).predict_proba(test)
    return (votes + PRIOR_VOTES * np.bincount(target) / len(target)) / (NEIGHBOURS + PRIOR_VOTES)


predictions = (grow_forest() if is_forest else classify() if classes else regress()).ravel().tolist()
print(json.dumps({"predictions": predictions, "seconds": time.process_time() - start, "version": sklearn.__version__}))
