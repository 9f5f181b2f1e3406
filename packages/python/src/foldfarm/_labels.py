"""foldfarm knows classes as text. These turn them back into the caller's own values."""

import contextlib
import json
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from typing import Any

import numpy as np

from ._cells import cell_of

# foldfarm's own limit. A column with more values is a quantity, or is refused.
MOST_CLASSES = 1000


def _text_of(value: Any) -> str:
    return unicodedata.normalize("NFC", str(cell_of(value)).strip())


def _meaning_of(text: str) -> Any:
    """Equal for the ways in which programs spell one value, such as 1 and 1.0, or True and true."""
    with contextlib.suppress(InvalidOperation):
        if (number := Decimal(text)).is_finite():
            return number
    return re.sub(r"\+00:00$", "", text.lower())


@dataclass(frozen=True)
class Labels:
    values: list[Any]
    # The target column's type, under the name of its library.
    dtypes: dict[str, Any] = field(default_factory=dict)
    are_ordered: bool = False

    @classmethod
    def read_from(cls, classes: Sequence[str]) -> "Labels":
        """For a model that was trained from a file: numbers or booleans if all of the labels are, and else text."""
        if all(re.fullmatch(r"true|false", text.lower()) for text in classes):
            return cls([text.lower() == "true" for text in classes])
        if all(re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", text) for text in classes):
            return cls([json.loads(text) for text in classes])
        return cls(list(classes))

    def in_order_of(self, classes: Sequence[str]) -> "Labels":
        """The value of each of a model's classes. A class that the caller stated may be in no row."""
        by_text = {_text_of(value): value for value in self.values}
        by_meaning = {_meaning_of(text): value for text, value in by_text.items()}
        # A 32-bit float is spelled with fewer digits than the Python float that it becomes.
        short = {_meaning_of(str(np.float32(value))): value for value in self.values if isinstance(value, float)}
        known = short | by_meaning
        absent = [text for text in classes if text not in by_text and _meaning_of(text) not in known]
        are_text = all(isinstance(value, str) for value in self.values)
        by_text |= dict(zip(absent, absent if are_text else Labels.read_from(absent).values, strict=True))
        values = [by_text[text] if text in by_text else known[_meaning_of(text)] for text in classes]
        return Labels(values, {} if absent else self.dtypes)
