"""Writes profile-statistics.json: small synthetic tables, and SciPy's and scikit-learn's statistics of them.

Run with: $FOLDFARM_PYTHON tests/parity/profile-statistics.py
"""

import json
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import stats
from scipy.spatial.distance import jensenshannon
from sklearn.calibration import calibration_curve
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mutual_info_score

NUMBERS = ["smooth", "tied", "offset", "gappy"]
CORRELATED = [*NUMBERS, "amount"]
LEAST_LEVEL_ROWS = 20
rng = np.random.default_rng(7)


def draw(rows, shift, levels):
    label = rng.choice(3, rows, p=[0.6, 0.3, 0.1])
    smooth = rng.standard_t(3, rows) + label + shift
    return pd.DataFrame(
        {
            "smooth": smooth.round(3),
            "tied": rng.poisson(2 + label),
            "offset": (1e9 + rng.normal(label, 1)).round(2),
            "gappy": np.where(rng.random(rows) < 0.1 + 0.1 * label, np.nan, (smooth + rng.normal(size=rows)).round(2)),
            "kind": np.where(rng.random(rows) < 0.4, np.array(["p", "q", "r"])[label], rng.choice(levels, rows)),
            "label": np.array(["a", "b", "c"])[label],
            "amount": (2 * smooth + rng.normal(size=rows)).round(3),
        }
    )


train = draw(240, 0, ["p"] * 5 + ["q"] * 5 + ["r"] * 5 + ["rare", None])
train = pd.concat([train, train.iloc[:4]], ignore_index=True)
test = draw(120, 0.7, ["p", "q", "new"])


def eta_squared(values, groups):
    dummies = pd.get_dummies(groups)
    return LinearRegression().fit(dummies, values - values.mean()).score(dummies, values - values.mean())


def pearson(table, first, second):
    return stats.pearsonr(*table[[first, second]].dropna().to_numpy().T).statistic


def bits(first, second):
    return mutual_info_score(first, second) / np.log(2)


def describe_numbers(name):
    values = train[name].dropna()
    first, median, third = np.quantile(values, [0.25, 0.5, 0.75])
    clamp = [first - 2.5 * stats.iqr(values), third + 2.5 * stats.iqr(values)]
    deciles = np.searchsorted(np.quantile(values, np.arange(1, 10) / 10), train[name])
    scores = stats.zscore(values, ddof=1)
    return {
        "count": len(values),
        "distinct": values.nunique(),
        "spread": {
            "minimum": values.min(),
            "firstQuartile": first,
            "median": median,
            "thirdQuartile": third,
            "maximum": values.max(),
            "mean": values.mean(),
            "deviation": values.std(),
            "clamp": clamp,
            "beyondClamp": (~values.between(*clamp)).sum(),
            "standardScores": [scores.min(), scores.max()],
        },
        "etaSquared": eta_squared(values, train.label[values.index]),
        "informationGain": bits(np.where(train[name].isna(), -1, deciles), train.label),
        "medians": train.groupby("label")[name].median().tolist(),
        "drift": [{"distance": stats.ks_2samp(values, test[name].dropna()).statistic}],
    }


common = train[train.kind.map(train.kind.value_counts()) >= LEAST_LEVEL_ROWS]
crossed = pd.crosstab(common.kind, common.label)
counts = pd.concat([train.kind.value_counts(), test.kind.value_counts()], axis=1).fillna(0).to_numpy()
kind = {
    "cramersV": stats.contingency.association(crossed, method="cramer"),
    "purity": {"share": crossed.div(crossed.sum(axis=1), axis=0).max().max()},
    "informationGain": bits(train.kind.fillna("missing"), train.label),
    "drift": [{"distance": jensenshannon(counts[:, 0], counts[:, 1], base=2)}],
}

probabilities = rng.random(200).round(3)
outcomes = (rng.random(200) < probabilities**2).astype(int)
observed, predicted = calibration_curve(outcomes, probabilities, n_bins=10)

fixture = {
    "train": train.to_csv(index=False),
    "test": test.to_csv(index=False),
    "columns": {**{name: describe_numbers(name) for name in NUMBERS}, "kind": kind},
    "entropy": stats.entropy(train.label.value_counts(), base=2),
    "duplicates": train.drop(columns="label").duplicated().sum(),
    "correlations": [[[pearson(table, a, b) for b in CORRELATED] for a in CORRELATED] for table in (train, test)],
    "regression": {
        **{name: {"correlation": pearson(train, name, "amount")} for name in NUMBERS},
        "kind": {"etaSquared": eta_squared(common.amount, common.kind)},
    },
    "calibration": {"probabilities": probabilities, "outcomes": outcomes, "observed": observed, "predicted": predicted},
}
Path(__file__).with_suffix(".json").write_text(json.dumps(fixture, default=lambda value: value.tolist()) + "\n")
