"""A run's progress bar and notes, in a notebook or on a terminal."""

import contextlib
import html
import sys
from collections.abc import Callable, Iterator

from ._host import Message


def _is_in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


@contextlib.contextmanager
def _notebook_progress() -> Iterator[Callable[[Message], None]]:
    # Plain HTML needs no widgets, which many notebooks lack.
    output = sys.modules["IPython.display"].display({"text/plain": "starting"}, raw=True, display_id=True)
    notes: list[str] = []
    progress = {"share": 0, "text": "starting"}

    def show(update: Message) -> None:
        progress.update(update.get("progress", {}))
        if "remark" in update:
            notes.append(update["remark"]["text"])
        lines = "".join(f"<div><small>{html.escape(note)}</small></div>" for note in notes)
        bar = f'<progress value="{progress["share"]}"></progress> {html.escape(str(progress["text"]))}'
        output.update({"text/html": bar + lines, "text/plain": progress["text"]}, raw=True)

    try:
        yield show
    except BaseException:
        show({"progress": {"text": "stopped"}})
        raise
    show({"progress": {"share": 1}})


@contextlib.contextmanager
def _terminal_progress() -> Iterator[Callable[[Message], None]]:
    from tqdm import tqdm

    # With disable=None there is no bar in a log file, which then gets only the notes.
    with tqdm(total=1.0, bar_format="{bar:24} {desc}", disable=None, leave=False) as bar:

        def show(update: Message) -> None:
            if "remark" in update:
                bar.write(update["remark"]["text"], file=sys.stderr)
            elif not bar.disable:
                bar.n = min(max(update["progress"]["share"], 0), 1)
                bar.set_description_str(update["progress"]["text"])

        yield show


def progress_display(is_wanted: bool) -> contextlib.AbstractContextManager[Callable[[Message], None] | None]:
    if not is_wanted:
        return contextlib.nullcontext()
    return _notebook_progress() if _is_in_notebook() else _terminal_progress()
