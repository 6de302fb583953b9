"""The keyboard and screen that student code sees."""

import builtins
import getpass
import io
import os
import sys
import tempfile
from collections.abc import Callable
from typing import TextIO

from grader.sandbox import limits
from grader.sandbox.child.stop import without_addresses

KEPT_OF_A_FLOOD = 1000  # bytes


class Keyboard(io.StringIO):
    """A `sys.stdin` whose lines come from `input`."""

    def __init__(self, ask: Callable[..., str]) -> None:
        super().__init__()
        self.ask = ask

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self.ask() + "\n"

    def reconfigure(self, **settings: object) -> None:
        """Accept a change of encoding, as the real one does."""


class Console:
    """Output goes to a real file on descriptors 1 and 2, so that every way of printing works."""

    def __init__(self, scratch: str) -> None:
        self.screen = _blank_file(scratch)
        self.stream: TextIO | None = None
        self.overflowed = False

    def reset(self, ask: Callable[..., str]) -> None:
        """Give the next run an empty screen, whatever the last one closed or replaced."""
        self.take()
        if sys.stdout is not self.stream or not _usable(self.stream):
            vars(sys).update(stdout=None, stderr=None)  # theirs may close descriptor 1 as it goes
            self.stream = None
        os.dup2(self.screen.fileno(), 1)
        os.dup2(self.screen.fileno(), 2)
        self.screen.seek(0)
        self.overflowed = False
        if self.stream is None:
            self.stream = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        stream = self.stream
        vars(sys).update(stdout=stream, __stdout__=stream, stderr=stream, stdin=Keyboard(ask))
        vars(builtins).update(input=ask)
        vars(getpass).update(getpass=ask)

    @property
    def usable(self) -> bool:
        """Whether what is printed next will be seen."""
        return not self.overflowed and (sys.stdout is not self.stream or _usable(self.stream))

    @property
    def flooded(self) -> bool:
        """Whether more was printed than is allowed, taken or not."""
        return self.overflowed or self.screen.tell() > limits.OUTPUT_BYTES

    def take(self) -> str:
        """Return what was printed since the last call."""
        if sys.stdout is not self.stream:  # theirs may write to ours, so it goes first
            _flush(sys.stdout)
        _flush(self.stream)
        size = self.screen.tell()
        if not size:
            return ""
        if size > limits.OUTPUT_BYTES:
            self.overflowed = True
            size = KEPT_OF_A_FLOOD
        self.screen.seek(0)
        text = self.screen.read(size).decode("utf-8", "replace")
        self.screen.seek(0)
        return without_addresses(text)


def _flush(stream: TextIO | None) -> None:
    try:  # noqa: SIM105 (called often, and `suppress` is slow)
        stream.flush()  # type: ignore[union-attr]
    except Exception:
        pass  # they may have closed it


def _blank_file(folder: str) -> io.FileIO:
    if sys.platform == "linux" and hasattr(os, "memfd_create"):  # quicker than a disk's
        return io.FileIO(os.memfd_create("screen"), "r+")
    return tempfile.TemporaryFile(dir=folder, buffering=0)


def _usable(stream: TextIO | None) -> bool:
    try:
        return stream is not None and not stream.closed and stream.encoding == "utf-8"
    except ValueError:  # detached
        return False
