"""Finds where in the student's code something is being done."""

import sys
from types import FrameType

from grader.sandbox.child.loader import execute


class Places:
    """The places of one program. Finding a line is slow, so each chain of calls is named once."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self._names: dict[tuple[int, ...], str] = {}

    def current(self) -> str:
        """Return the student's line that is running, as in "game.py:12", and then its callers."""
        chain: list[int] = []
        frame: FrameType | None = sys._getframe(2)
        while frame and frame.f_code is not execute.__code__:
            chain += id(frame.f_code), frame.f_lasti
            frame = frame.f_back
        key = tuple(chain)
        if key not in self._names:
            self._names[key] = self._name(sys._getframe(1))
        return self._names[key]

    def _name(self, frame: FrameType | None) -> str:
        """A function that is met twice counts once.

        So a game that goes on by calling itself asks in the same place in every round.
        """
        functions: list[int] = []
        lines: list[str] = []
        while frame:
            code = frame.f_code
            if id(code) in functions:
                kept = functions.index(id(code)) + 1
                del functions[kept:], lines[kept:]
            elif code.co_filename.startswith(self.folder):
                functions.append(id(code))
                lines.append(f"{code.co_filename[len(self.folder) + 1 :]}:{frame.f_lineno}")
            frame = frame.f_back
        return "\t".join(lines).replace("\\", "/")
