"""From the host's packed predictions to named columns."""

import base64
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import numpy.typing as npt

from ._labels import Labels
from ._tables import Answer, Decided


class Answers:
    """`labels` is None for regression. The columns have the names that `foldfarm predict` gives them."""

    def __init__(self, batches: Sequence[Mapping[str, Any]], targets: Sequence[str], labels: Labels | None) -> None:
        self._batches, self._targets, self._labels = batches, targets, labels
        self._width = len(labels.values if labels else targets)

    def outputs(self) -> npt.NDArray[np.float64]:
        return self._matrix("outputs", self._width)

    def predictions(self) -> dict[str, Answer]:
        if self._labels:
            return {self._targets[0]: Decided(self._labels, self._matrix("labels", 1)[:, 0].astype(np.intp))}
        return dict(zip(self._targets, self.outputs().T, strict=True))

    def details(self) -> dict[str, Answer]:
        if self._has("review"):
            return {"review": self._matrix("review", 1)[:, 0] == 1}
        return self._by_target("sigma") if self._has("sigma") else {}

    def intervals(self) -> dict[str, Answer]:
        if not self._labels:
            bounds = zip(self._by_target("lower").items(), self._by_target("upper").items(), strict=True)
            return dict(column for pair in bounds for column in pair)
        classes = self._labels.values
        is_in_set = self._matrix("labelSets", self._width).tolist()
        sets = [[label for label, is_in in zip(classes, row, strict=True) if is_in] for row in is_in_set]
        return {f"labels_{self._targets[0]}": sets}

    def reasons(self, classes: Sequence[str]) -> dict[str, Answer]:
        """`classes` are the labels as foldfarm spells them."""
        names = self._batches[0]["reasons"] if self._batches else ()
        cells = {name: [cell for batch in self._batches for cell in batch["reasons"][name]] for name in names}
        columns: dict[str, Answer] = {
            name: column if name.startswith("reason") else np.array(column, np.float64)
            for name, column in cells.items()
        }
        if not self._labels or not cells:
            return columns
        places = {label: place for place, label in enumerate(classes)}
        explained = Decided(self._labels, np.array([places[label] for label in cells["reasons_for"]], np.intp))
        shares = {f"probability_{label}": column for label, column in zip(classes, self.outputs().T, strict=True)}
        return {**shares, **columns, "reasons_for": explained}

    def _has(self, key: str) -> bool:
        return any(key in batch for batch in self._batches)

    def _by_target(self, key: str) -> dict[str, Answer]:
        columns = self._matrix(key, self._width).T
        return {f"{key}_{target}": column for target, column in zip(self._targets, columns, strict=True)}

    def _matrix(self, key: str, width: int) -> npt.NDArray[np.float64]:
        packed = bytearray().join(base64.b64decode(batch[key]) for batch in self._batches)
        return np.frombuffer(packed, np.float64).reshape(-1, width)
