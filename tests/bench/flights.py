"""Five LightGBM fold models on the flights task, each trained until it stops improving. Writes submission.csv.

python flights.py TASK_FOLDER OUT_FOLDER
"""

import sys
from pathlib import Path

import lightgbm
import pandas as pd
from sklearn.model_selection import StratifiedKFold

PARAMS = {
    "objective": "binary",
    "metric": "auc",
    "learning_rate": 0.1,
    "num_leaves": 255,
    "feature_fraction": 0.7,
    "lambda_l2": 2,
    "verbose": -1,
}
# Far more than any fold needs, so only early stopping ends one.
MOST_ROUNDS = 100_000
PATIENCE = 100

task, out = Path(sys.argv[1]), Path(sys.argv[2])
train, test = (pd.read_csv(task / f"{name}.csv.gz", index_col="id") for name in ("train", "test"))
late = train.pop("late")
rows = pd.concat([train, test])
when = pd.to_datetime(rows.pop("date"))
rows = rows.assign(
    time=(when - when.min()).dt.total_seconds() / 60,
    day=when.dt.dayofyear,
    weekday=when.dt.weekday,
    minute=60 * when.dt.hour + when.dt.minute,
)
for airport in ("origin", "destination"):
    rows[f"{airport}_count"] = rows[airport].map(rows[airport].value_counts())
    rows[airport] = rows[airport].astype("category")
known, unknown = rows.iloc[: len(train)], rows.iloc[len(train) :]

guesses = []
for fit_rows, valid_rows in StratifiedKFold(5, shuffle=True, random_state=0).split(known, late):
    fit, valid = (lightgbm.Dataset(known.iloc[part], late.iloc[part]) for part in (fit_rows, valid_rows))
    model = lightgbm.train(PARAMS, fit, MOST_ROUNDS, [valid], callbacks=[lightgbm.early_stopping(PATIENCE)])
    guesses.append(model.predict(unknown))
out.mkdir(parents=True, exist_ok=True)
pd.DataFrame({"late": sum(guesses) / len(guesses)}, index=test.index).to_csv(out / "submission.csv")
