"""A run's files, held in memory."""

import json
import os
import weakref
from pathlib import Path
from typing import Any

from ._host import Host
from ._tables import PathLike
from .errors import InputError


def _forget(host: Host, folder: str) -> None:
    host.unused_models.append(folder)


class RunFiles:
    """
    A model holds its own files. It can then be pickled or forked, and is not changed when a later run replaces
    its folder.
    """

    def __init__(self, contents: dict[str, bytes]) -> None:
        self.contents = contents
        self._copy: tuple[Host, str] | None = None

    @classmethod
    def read(cls, folder: PathLike) -> "RunFiles":
        """Reads the files that a run's summary lists."""
        names = json.loads(Path(folder, "summary.json").read_bytes())["files"]
        return cls({name: Path(folder, name).read_bytes() for name in names if not name.startswith("members/")})

    @classmethod
    def read_all(cls, folder: Path) -> "RunFiles":
        files = (path for path in folder.rglob("*") if path.is_file())
        return cls({path.relative_to(folder).as_posix(): path.read_bytes() for path in files})

    def __reduce__(self) -> tuple[Any, ...]:
        return RunFiles, (self.contents,)

    def get(self, name: str) -> bytes:
        if name not in self.contents:
            raise InputError(f'This model was loaded without "{name}". Load the whole of the run\'s folder.')
        return self.contents[name]

    def table(self, name: str) -> Any:
        import pyarrow.parquet

        return pyarrow.parquet.ParquetFile(pyarrow.BufferReader(self.get(name))).read()

    def write(self, folder: PathLike) -> None:
        for name, content in self.contents.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)

    def folder_for(self, host: Host) -> str:
        """A copy that the host can read. It is removed when this object is."""
        with host.copying:
            if self._copy is None or self._copy[0] is not host:
                folder = str(host.scratch / f"model-{os.urandom(8).hex()}")
                self.write(folder)
                weakref.finalize(self, _forget, host, folder)
                self._copy = host, folder
            return self._copy[1]
