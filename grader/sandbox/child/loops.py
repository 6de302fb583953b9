"""Stops an endless loop, and finds its line, by counting turns. That works alike everywhere."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import compress, count
from time import process_time  # the real one

from grader.sandbox import limits
from grader.sandbox.child.stop import Place, Stop

Loop = tuple[str, int, int]  # its path, first line and last line
LOOK_EVERY = 256  # turns, at the limits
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
        if not turns % LOOK_EVERY:
            self.deadline = self.deadline or process_time() + self.seconds * 0.8
            if turns > self.most or process_time() > self.deadline:
                raise Stop("loop")

    def runaway(self, places: list[Place]) -> Place | None:
        """Return the endless loop among those around some places, which are outermost first.

        It is the innermost one that has had most of its turns since it was last entered. A loop
        inside it has ended many times, so the answer is the same wherever the program was stopped.
        """
        for path, line in reversed(places):
            for loop in sorted(self.turns, reverse=True):
                if loop[0] == path and loop[1] <= line <= loop[2]:
                    earlier = self.earlier.get(loop, 0)
                    if next(self.turns[loop]) - earlier > max(earlier, FEW):
                        return loop[:2]
        return None
