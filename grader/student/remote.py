"""A student's deck or hand, which lives in the sandbox."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from grader.student.program import Program, Reply, Step

MOST_DRAWS = 60
_numbers = count()


@dataclass
class DeckRun:
    """The keys of the cards that a new deck built, and of those that it then gave."""

    built: list[str] = field(default_factory=list)
    drawn: list[str] = field(default_factory=list)
    refilled: bool = False
    plain: bool = False  # it gave strings, tuples or the like, and no card objects


class _Remote:
    def __init__(self, program: Program, part: str, *arguments: str) -> None:
        self.program, self.name = program, f"{part}{next(_numbers)}"
        program.story.append(["new", self.name, part, *arguments])

    def _ask(self, *steps: Step) -> Reply:
        """Tell the whole story again, since the sandbox may have been replaced meanwhile."""
        story, self.program.story = [*self.program.story, *steps], []
        reply = self.program.run(story)[-1]
        self.program.story = story
        return reply

    def call(self, method: str) -> Reply:
        """Call a method by the lab's name, and return what it returned and printed."""
        return self._ask(["seed", 1], ["call", self.name, method])

    def cards(self) -> list[str]:
        """Return the cards in its own list, if it keeps them in one."""
        return [*self._ask(["holds", self.name]).value]


class Deck(_Remote):
    """One deck."""

    def __init__(self, program: Program) -> None:
        super().__init__(program, "deck")

    def drain(self, most: int = MOST_DRAWS) -> list[str]:
        """Draw until the deck is empty, or `most` times, and return the cards' keys."""
        return DeckRun(**self._ask(["drain", self.name, most]).value).drawn


class Hand(_Remote):
    """One hand."""

    def __init__(self, program: Program, owner: str) -> None:
        super().__init__(program, "hand", owner)

    def add(self, cards: Sequence[str]) -> "Hand":
        """Give the hand some cards, by their labels."""
        self.program.story.append(["add", self.name, [*cards]])
        return self

    def tally(self) -> object:
        """Return what tally() returns."""
        return self.call("tally").value
