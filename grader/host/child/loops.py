"""Finds an endless loop, and its line, by counting turns. That works alike on every system."""

import sys
import traceback
from time import process_time  # the real one

from grader.host import limits
from grader.host.child.stop import Stop

SUSPECT = 256  # turns


class Loops:
    """The turns of each `while` loop, since the call began or the last question was answered."""

    def __init__(self) -> None:
        self.most = limits.LOOP_TURNS
        self.start(0)

    def start(self, seconds: float) -> None:
        """Count afresh."""
        self.turns: dict[int, int] = {}
        self.files: dict[int, str] = {}
        self.seconds = seconds
        self.deadline = 0.0

    def turn(self, line: int) -> None:
        """Note one turn, and stop a loop that has had too many, or too long."""
        count = self.turns[line] = self.turns.get(line, 0) + 1
        if not count % SUSPECT:
            self.files[line] = sys._getframe(1).f_code.co_filename
            self.deadline = self.deadline or process_time() + self.seconds * 0.8
            if count > self.most or process_time() > self.deadline:
                raise Stop("loop")

    def place(self, error: BaseException) -> tuple[str, int] | None:
        """Return the path and line of the busy loop that an error cut short, if there is one."""
        for frame, _ in traceback.walk_tb(error.__traceback__):  # a helper's loop comes last
            code = frame.f_code
            lines = {
                n for _, _, n in code.co_lines() if n and self.files.get(n) == code.co_filename
            }
            if lines:
                return code.co_filename, max(sorted(lines), key=self.turns.__getitem__)
        return None
