"""What a model remembers of the caller's table, in order to answer in the same terms."""

import json
from dataclasses import dataclass

from ._labels import Labels
from ._tables import Style

# The file that carries this in a run's folder.
FILE_NAME = "python.json"


@dataclass(frozen=True)
class Training:
    style: Style | None = None
    labels: Labels | None = None
    # The names that the columns of a bare array stand for: the features alone, or the whole table.
    layouts: tuple[list[str], ...] = ()

    def to_json(self, run: str) -> bytes:
        saved: dict[str, object] = {"run": run, "layouts": self.layouts}
        if self.labels and all(isinstance(value, str | int | float) for value in self.labels.values):
            dtype = self.labels.dtypes.get("pandas")
            saved |= {"labels": self.labels.values, "dtype": None if dtype is None else str(dtype)}
        return json.dumps(saved).encode()

    @classmethod
    def from_json(cls, content: bytes, run: str) -> "Training":
        saved = json.loads(content)
        # The command line may have put another run in the folder since.
        if saved["run"] != run:
            return cls()
        labels = Labels(saved["labels"], {"pandas": saved["dtype"]}) if "labels" in saved else None
        return cls(None, labels, tuple(saved["layouts"]))
