"""Stops an endless loop, and finds its line, by counting turns. That works alike everywhere."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import compress, count
from time import process_time  # the real one

from grader.sandbox import limits
from grader.sandbox.child.stop import SourceLine, Stop
from grader.sandbox.run_error import ErrorKind

Loop = tuple[str, int, int]  # its path, first line and last line
LOOK_EVERY = 256  # turns, at the limits
SHARE_OF_THE_TIME = 0.8  # so that this goes before the timer, which knows less
FEW = 3  # turns, which a loop is not blamed for


class Loops:
    """The turns of each loop, since the call began or the last question was answered."""

    def __init__(self) -> None:
        self.most = limits.LOOP_TURNS
        self.turns: dict[Loop, Iterator[int]] = defaultdict(partial(count, 1))
        self.earlier: dict[Loop, int] = {}  # its turns before it was last entered
        self.start(0)

    def start(self, seconds: float) -> None:
        """Count afresh."""
        self.turns.clear()
        self.earlier.clear()
        self.seconds = seconds
        self.deadline = 0.0

    def enter(self, loop: Loop, items: Iterable[object] = ()) -> Iterator[object]:
        """Note that a loop begins, and return the items of a `for`, counted as they are taken."""
        turns = self.turns[loop]
        self.earlier[loop] = next(turns)
        return compress(items, turns)  # which calls no Python, so a long `for` is hardly slowed

    def turn(self, loop: Loop) -> None:
        """Note one turn of a `while`, and stop it when it has had too many, or too long."""
        turns = next(self.turns[loop])
        if turns % LOOK_EVERY == 0:
            if not self.deadline:
                self.deadline = process_time() + self.seconds * SHARE_OF_THE_TIME
            if turns > self.most or process_time() > self.deadline:
                raise Stop(ErrorKind.LOOP)

    def runaway(self, lines: list[SourceLine]) -> SourceLine | None:
        """Return the endless loop among those around some lines, which are outermost first.

        It is the innermost one that has had most of its turns since it was last entered. A loop
        inside it has ended many times, so the answer is the same wherever the program was stopped.
        """
        for path, line in reversed(lines):
            for loop in sorted(self.turns, reverse=True):
                loop_path, first, last = loop
                if loop_path == path and first <= line <= last:
                    earlier = self.earlier.get(loop, 0)
                    if next(self.turns[loop]) - earlier > max(earlier, FEW):
                        return path, first
        return None
