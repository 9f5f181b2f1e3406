"""The Node process that does the work. Each Python process has one, which starts at the first call."""

import atexit
import contextlib
import itertools
import json
import logging
import os
import queue
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ._node import environment, node_command
from .errors import FoldfarmError, InputError, MissingColumnsError, warn

Message = dict[str, Any]

# How long a cancelled call or a closing host may take to stop.
_STOP_SECONDS = 3.0
# On Windows, a wait without a timeout cannot be interrupted by Ctrl-C.
_WAIT_SECONDS = 0.5
_LOG_TAIL_BYTES = 2000


def _error_of(failure: Message) -> FoldfarmError:
    if failure["kind"] == "missing columns":
        return MissingColumnsError(failure["message"], failure["names"])
    return (InputError if failure["kind"] == "input" else FoldfarmError)(failure["message"])


class Host:
    """Threads may call it at the same time. It ends when its input closes, and so cannot outlive this process."""

    def __init__(self) -> None:
        self.scratch = Path(tempfile.mkdtemp(prefix="foldfarm-python-"))
        self.estimators = self.scratch / "estimators"
        self.estimators.mkdir()
        # The folders of models that have been collected. A finalizer cannot call the host itself, because it may
        # run while its thread is in the middle of another call.
        self.unused_models: list[str] = []
        self.copying = threading.Lock()
        self.is_alive = True
        self._ids = itertools.count()
        self._inboxes: dict[int, queue.SimpleQueue[Message]] = {}
        self._writing = threading.Lock()
        # The working folder, import path and environment that the host was last told of.
        self._sent_state: tuple[object, ...] = ()
        self._log = self.scratch / "host.log"
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [*node_command("python-host.js"), str(self.scratch)],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=None if os.environ.get("FOLDFARM_DEBUG") else log,
                env=self._environment(),
                # Ctrl-C and Jupyter's interrupt go to a whole process group. Only Python should get them.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._requests, self._replies = self._process.stdin, self._process.stdout
        self._reader = threading.Thread(target=self._read_replies, name="foldfarm-replies", daemon=True)
        self._reader.start()

    def call(self, name: str, params: Mapping[str, Any], on_update: Callable[[Message], None] | None = None) -> Any:
        """Waits for a method's value. Any exception meanwhile, such as that of Ctrl-C, cancels the call."""
        self._close_unused_models()
        call = next(self._ids)
        inbox = self._inboxes[call] = queue.SimpleQueue()
        try:
            self._send({"id": call, "method": "call", "name": name, "params": params})
            while not _is_last(reply := self._next_reply(inbox)):
                if "remark" in reply and reply["remark"]["severity"] != "note":
                    warn(reply["remark"]["text"])
                    continue
                if "remark" in reply:
                    logging.getLogger("foldfarm").info("%s", reply["remark"]["text"])
                if on_update:
                    on_update(reply)
        except BaseException:
            self._cancel(call, inbox)
            raise
        finally:
            del self._inboxes[call]
        if "error" in reply:
            raise _error_of(reply["error"])
        return reply["value"]

    @contextlib.contextmanager
    def temporary_folder(self) -> Iterator[Path]:
        # A TemporaryDirectory would also be removed by a child that another thread forks meanwhile.
        folder = tempfile.mkdtemp(dir=self.scratch)
        try:
            yield Path(folder)
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def close(self) -> None:
        self._requests.close()
        self._reader.join(_STOP_SECONDS)
        self._process.kill()
        self._reader.join(_STOP_SECONDS)

    def disown(self) -> None:
        """In a forked child, whose copy of the pipe would otherwise keep the parent's host alive."""
        self.is_alive = False
        self._requests.close()
        self._replies.close()
        self._process.returncode = 0

    def _environment(self) -> dict[str, str]:
        # Every temporary file is then inside the one folder that is removed at the end.
        return environment(self.estimators) | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.scratch))

    def _send(self, request: Message) -> None:
        with self._writing:
            state = (os.getcwd(), list(sys.path), dict(os.environ)) if request["method"] == "call" else self._sent_state
            if state != self._sent_state:
                request = {**request, "surroundings": {"folder": state[0], "environment": self._environment()}}
            # The first line break ends any line that Ctrl-C has cut short.
            unsent = memoryview(f"\n{json.dumps(request, allow_nan=False)}\n".encode())
            # If the host has ended, the wait for its reply reports that.
            with contextlib.suppress(OSError, ValueError):
                while unsent:
                    unsent = unsent[self._requests.write(unsent) :]
            self._sent_state = state

    def _next_reply(self, inbox: "queue.SimpleQueue[Message]") -> Message:
        while True:
            try:
                return inbox.get(timeout=_WAIT_SECONDS)
            except queue.Empty:
                if not self._reader.is_alive():
                    raise FoldfarmError("foldfarm's Node process has ended. Call again to start another.") from None

    def _cancel(self, call: int, inbox: "queue.SimpleQueue[Message]") -> None:
        self._send({"id": call, "method": "cancel"})
        deadline = time.monotonic() + _STOP_SECONDS
        with contextlib.suppress(queue.Empty):
            while self.is_alive and not _is_last(inbox.get(timeout=max(deadline - time.monotonic(), 0))):
                pass
            return
        # It is too busy to hear. Models keep their own files, so the next call can simply start another host.
        if list(self._inboxes) == [call]:
            self._process.kill()
            self._reader.join(_STOP_SECONDS)

    def _close_unused_models(self) -> None:
        with contextlib.suppress(IndexError):
            while folder := self.unused_models.pop():
                self._send({"id": next(self._ids), "method": "call", "name": "close", "params": {"folder": folder}})

    def _read_replies(self) -> None:
        # A buffered reader has a lock, which a fork in another thread would leave held for ever in the child.
        pieces: list[bytes] = []
        while chunk := self._replies.read(1 << 16):
            *ends, rest = chunk.split(b"\n")
            for end in ends:
                self._deliver(b"".join([*pieces, end]))
                pieces = []
            pieces.append(rest)
        self._clean_up()

    def _deliver(self, line: bytes) -> None:
        # A wrapper or a preloaded script may print before the host takes over its output.
        if line.startswith(b'{"id":'):
            reply = json.loads(line)
            if (inbox := self._inboxes.get(reply["id"])) is not None:
                inbox.put(reply)

    def _clean_up(self) -> None:
        self.is_alive = False
        status, log = self._process.wait(), ""
        with contextlib.suppress(OSError):
            log = self._log.read_bytes()[-_LOG_TAIL_BYTES:].decode(errors="replace")
        self._requests.close()
        self._replies.close()
        shutil.rmtree(self.scratch, ignore_errors=True)
        message = f"foldfarm's Node process ended with status {status}. Call again to start another.\n{log}".strip()
        for inbox in list(self._inboxes.values()):
            inbox.put({"error": {"kind": "other", "message": message}})


def _is_last(reply: Message) -> bool:
    return "value" in reply or "error" in reply


_current: Host | None = None
_starting = threading.Lock()


def host() -> Host:
    global _current
    with _starting:
        if _current is None or not _current.is_alive:
            _current = Host()
        return _current


@atexit.register
def _close() -> None:
    if _current is not None:
        _current.close()


def _forget_parent() -> None:
    global _current, _starting
    if _current is not None:
        _current.disown()
    _current, _starting = None, threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_parent)
