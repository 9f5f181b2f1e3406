"""Writes fixtures/metrics.json: synthetic predictions, and scikit-learn's, SciPy's or NumPy's scores for them."""

import json
from pathlib import Path

import numpy as np
import sklearn
from scipy.stats import norm
from sklearn import metrics

ROWS = 60
rng = np.random.default_rng(0)


def class_case(name, classes, present, never_predicted=None):
    truth = rng.choice(present, ROWS, p=rng.dirichlet(np.full(len(present), 6)))
    # Sixteenths sum to 1 exactly, and give ties and zeros.
    odds = rng.dirichlet(np.ones(classes), ROWS) + 0.4 * np.eye(classes)[truth]
    if never_predicted is not None:
        odds[:, never_predicted] = 0
    values = np.array([rng.multinomial(16, row / row.sum()) for row in odds]) / 16
    labels, every = values.argmax(axis=1), np.arange(classes)
    places = (np.argsort(-values, axis=1, kind="stable") == truth[:, None]).argmax(axis=1) + 1

    def score(weights):
        given = {"sample_weight": weights}
        scores = {
            "accuracy": metrics.accuracy_score(truth, labels, **given),
            "balanced_accuracy": metrics.balanced_accuracy_score(truth, labels, **given),
            "mcc": metrics.matthews_corrcoef(truth, labels, **given),
            "qwk": metrics.cohen_kappa_score(truth, labels, labels=every, weights="quadratic", **given),
            "log_loss": metrics.log_loss(truth, values, labels=every, **given),
            "brier": metrics.brier_score_loss(truth, values, labels=every, **given),
        }
        for beta in (0.5, 1, 2):
            for average in ("macro", "weighted"):
                scores[f"f{beta}_{average}"] = metrics.fbeta_score(truth, labels, beta=beta, average=average, zero_division=0, **given)
        for listed in (1, 3):
            scores[f"map_at_{listed}"] = np.average((places <= listed) / places, weights=weights)
        if classes == 2:
            scores["roc_auc"] = metrics.roc_auc_score(truth, values[:, 1], **given)
            scores["average_precision"] = metrics.average_precision_score(truth, values[:, 1], **given)
            scores["precision"] = metrics.precision_score(truth, labels, zero_division=0, **given)
            scores["recall"] = metrics.recall_score(truth, labels, zero_division=0, **given)
            for beta in (0.5, 1, 2):
                scores[f"f{beta}"] = metrics.fbeta_score(truth, labels, beta=beta, zero_division=0, **given)
        return scores

    task = {"kind": "binary" if classes == 2 else "ordinal", "classes": [str(label) for label in every]}
    return {"name": name, "task": task, "truth": truth, "values": values}, score


def regression_case(name, outputs):
    truth = (rng.gamma(2, 1, (ROWS, outputs)) * 10.0 ** np.arange(outputs)).round(3)
    values = (truth * rng.lognormal(0, 0.3, truth.shape)).round(3)
    sigma = (0.3 * values + 0.1).round(3)

    def score(weights):
        def likelihood(axis, ideal=None, shares=None):
            cell_weights = np.ones_like(truth) * (1 if weights is None else weights[:, None])
            mean = np.average(truth, axis, cell_weights)
            deviation = np.sqrt(np.average((truth - mean) ** 2, axis, cell_weights))
            naive = norm.logpdf(truth, mean, deviation)
            best = norm.logpdf(truth, truth, 1e-3 * deviation if ideal is None else ideal)
            scaled = (norm.logpdf(truth, values, sigma) - naive) / (best - naive)
            return np.average(scaled, weights=cell_weights * (1 if shares is None else shares))

        given, is_first = {"sample_weight": weights}, np.arange(outputs) == 0
        scores = {
            "rmse": metrics.root_mean_squared_error(truth, values, **given),
            "rmsle": metrics.root_mean_squared_log_error(truth, values, **given),
            "mae": metrics.mean_absolute_error(truth, values, **given),
            "mape": metrics.mean_absolute_percentage_error(truth, values, **given),
            "smape": np.average(2 * abs(values - truth) / (abs(truth) + abs(values)), 0, weights).mean(),
            "r2": metrics.r2_score(truth, values, **given),
            "gaussian_ll": np.clip(likelihood(0), 0, 1),
        }
        if outputs > 1:
            ariel = likelihood(None, np.where(is_first, 1e-6, 1e-5), np.where(is_first, 57.846, 1))
            scores["gaussian_ll:weights=57.846,1:ideal=1e-6,1e-5:pooled:unclipped"] = ariel
        return scores

    task = {"kind": "regression", "outputs": [f"y{output}" for output in range(outputs)]}
    return {"name": name, "task": task, "truth": truth, "values": values, "sigma": sigma}, score


cases = []
for case, score in [
    class_case("two classes", 2, [0, 1]),
    class_case("five classes", 5, range(5)),
    class_case("a class with no rows", 4, [0, 1, 3]),
    class_case("a class that is never predicted", 4, range(4), never_predicted=1),
    class_case("a class that is neither", 4, [0, 2, 3], never_predicted=1),
    regression_case("one target", 1),
    regression_case("three targets", 3),
    class_case("a positive class that is never predicted", 2, [0, 1], never_predicted=1),
]:
    weights = rng.gamma(1, 2, ROWS).round(2) * (np.arange(ROWS) % 10 > 0)
    cases.append({**case, "weights": weights, "plain": score(None), "weighted": score(weights)})

fixture = json.dumps({"sklearn": sklearn.__version__, "cases": cases}, default=lambda array: array.ravel().tolist())
(Path(__file__).parent / "fixtures" / "metrics.json").write_text(fixture + "\n")
