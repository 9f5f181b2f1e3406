"""What foldfarm raises and warns of. The messages are those of the command line."""

import inspect
import warnings
from collections.abc import Sequence
from pathlib import Path


class FoldfarmError(Exception):
    """The base of every error that foldfarm raises."""


class InputError(FoldfarmError, ValueError):
    """Something that the caller can fix. The message says how."""


class MissingColumnsError(InputError):
    """The rows lack columns that the model needs. `names` lists them."""

    def __init__(self, message: str, names: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.names = list(names)


class FoldfarmWarning(UserWarning):
    """A finding that may need action, such as a likely leak, drift or a member that failed."""


def warn(text: str) -> None:
    """Warns in the name of the line that called foldfarm."""
    package = str(Path(__file__).parent)
    frame, level = inspect.currentframe(), 1
    while frame is not None and frame.f_code.co_filename.startswith(package):
        frame, level = frame.f_back, level + 1
    warnings.warn(text, FoldfarmWarning, stacklevel=level)
