"""Exact Shapley values from the shap package, for the model in a run's folder.

shap sees the model as a function, which calls `foldfarm predict`. The request on stdin has the paths `cli`, `run`,
`background` and `rows`, the `columns` to explain, the `output` column of the predictions, and the `count` of rows.
"""

import io
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import shap

request = json.load(sys.stdin)
columns = request["columns"]
background, rows = (pd.read_csv(request[name], dtype=str, keep_default_na=False) for name in ("background", "rows"))
pool = pd.concat([background, rows.head(request["count"])], ignore_index=True)


def predict(picks: np.ndarray) -> np.ndarray:
    """shap mixes numbers, so each cell that it sees is the number of the row of `pool` that has the real value."""
    mixed = pd.DataFrame({name: pool[name].to_numpy()[picks[:, at].astype(int)] for at, name in enumerate(columns)})
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mixed.csv")
        mixed.to_csv(path, index=False)
        command = ["node", request["cli"], "predict", request["run"], str(path), "--probabilities"]
        printed = subprocess.run(command, check=True, capture_output=True).stdout
    return pd.read_csv(io.BytesIO(printed))[request["output"]].to_numpy()


numbers = np.tile(np.arange(len(pool), dtype=float)[:, None], len(columns))
masker = shap.maskers.Independent(numbers[: len(background)], max_samples=len(background))
found = shap.ExactExplainer(predict, masker)(numbers[len(background) :], silent=True)
values = [dict(zip(columns, row.round(9).tolist())) for row in found.values]
print(json.dumps({"version": shap.__version__, "base": float(found.base_values[0]), "values": values}))
