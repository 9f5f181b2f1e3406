"""Results that show themselves in a notebook."""

import html
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ._request import camel_cased, path_of
from ._tables import PathLike

_FRAME_PIXELS = 720


class Page:
    """One of foldfarm's HTML pages. Jupyter shows it inline, and it needs no network."""

    def __init__(self, page: str) -> None:
        self.html = page

    def save(self, path: PathLike) -> None:
        Path(path_of(path)).write_text(self.html, encoding="utf-8")

    def _repr_html_(self) -> str:
        # Without a base, a link to one of the page's own sections would load the notebook into the frame.
        page = self.html.replace("<head>", '<head><base href="about:srcdoc">', 1)
        # The page runs only a script with the right hash, so no character may depend on the notebook's encoding.
        source = html.escape(page).encode("ascii", "xmlcharrefreplace").decode()
        # The frame keeps the page's styles and scripts apart from the notebook's.
        return (
            f'<iframe title="foldfarm" sandbox="allow-scripts allow-downloads" srcdoc="{source}" '
            f'style="width:100%;height:{_FRAME_PIXELS}px;border:0"></iframe>'
        )

    def __repr__(self) -> str:
        return '<foldfarm page: show it in a notebook, or write it with .save("page.html")>'


class Result(Page, Mapping[str, Any]):
    """What a command prints with --json, with its page. `result["score"]` and `result.score` are the same."""

    def __init__(self, fields: Mapping[str, Any], text: str, page: str) -> None:
        super().__init__(page)
        self._fields, self._text = dict(fields), text

    def __getitem__(self, key: str) -> Any:
        return self._fields[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __getattr__(self, name: str) -> Any:
        [key] = camel_cased({name: True})
        if name.startswith("_") or key not in self._fields:
            raise AttributeError(f"This result has no {name!r}.")
        return self._fields[key]

    def __repr__(self) -> str:
        return self._text
