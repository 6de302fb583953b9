"""The keyboard and screen that student code sees."""

import getpass
import io
import os
import sys
import tempfile
from collections.abc import Callable
from typing import Any, TextIO

from grader.sandbox import limits
from grader.sandbox.child.replacing import replace
from grader.sandbox.child.stop import without_addresses

KEPT_OF_A_FLOOD = 1000  # bytes
_input = input  # a program may use that name for something else


class _Keys(io.RawIOBase):
    """What is under `sys.stdin`. Python's own `input` prints its prompt, and then reads here."""

    name = "<stdin>"

    def __init__(self, ask: Callable[[], str]) -> None:
        self._ask = ask
        self._unread = b""

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        # A program that reads single keys is for a person to mark. `input` only tries this.
        raise PermissionError("reading keys from the terminal itself")

    def readinto(self, buffer: Any) -> int:
        if not self._unread:
            self._unread = self._ask().encode(errors="replace") + b"\n"
        size = min(len(buffer), len(self._unread))
        buffer[:size] = self._unread[:size]
        self._unread = self._unread[size:]
        return size


def _getpass(prompt: object = "Password: ", stream: object = None) -> str:
    return _input(prompt)  # the real one would look for a terminal


class Console:
    """Output goes to a real file on descriptors 1 and 2, so that every way of printing works."""

    def __init__(self, scratch: str) -> None:
        self.screen = _blank_file(scratch)
        self.stream: TextIO | None = None
        self.keyboard: TextIO | None = None
        self.overflowed = False
        replace(getpass, "getpass", _getpass)

    def reset(self, ask: Callable[[], str]) -> None:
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
        self.keyboard = io.TextIOWrapper(io.BufferedReader(_Keys(ask)), encoding="utf-8")
        vars(sys).update(stdin=self.keyboard, __stdin__=self.keyboard)
        vars(sys).update(stdout=self.stream, __stdout__=self.stream, stderr=self.stream)

    @property
    def usable(self) -> bool:
        """Whether what is printed next will be seen, and a question can be asked."""
        if self.overflowed or (sys.stdin is self.keyboard and not _usable(self.keyboard)):
            return False  # `exit()` closes the keyboard
        return sys.stdout is not self.stream or _usable(self.stream)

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
