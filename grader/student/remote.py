"""A student's cards, decks and hands. They live in the sandbox, and these stand for them."""

from collections.abc import Callable, Sequence

from grader.sandbox.script import (
    Add,
    Call,
    DeckRun,
    Drain,
    Holds,
    MakeDeck,
    MakeHand,
    Reply,
    Seed,
    Step,
)

MOST_DRAWS = 60


class Script:
    """All that one check has done with its objects.

    Each question sends the whole of it, since the sandbox may have been replaced meanwhile.
    One that still has the objects takes only the new steps.
    """

    def __init__(self, run: Callable[[list[Step]], list[Reply]]) -> None:
        self.steps: list[Step] = []
        self.last_sent: list[Step] = []
        self._run = run
        self._objects = 0

    def new_name(self) -> str:
        """Return a name that no other object has."""
        self._objects += 1
        return f"object{self._objects}"

    def ask(self, *steps: Step) -> Reply:
        """Take some more steps, and return the last reply. After a crash, the objects are gone."""
        self.last_sent, self.steps = [*self.steps, *steps], []
        reply = self._run(self.last_sent)[-1]
        self.steps = list(self.last_sent)
        return reply


class Remote:
    """One object of the student's."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._name = script.new_name()

    def call(self, method: str) -> Reply:
        """Call a method by the lab's name, and return what it returned and printed."""
        return self._script.ask(Seed(1), Call(self._name, method))

    def cards(self) -> list[str]:
        """Return the cards in its own list, if it keeps them in one."""
        return list(self._script.ask(Holds(self._name)).value)


class Deck(Remote):
    """One deck."""

    def __init__(self, script: Script) -> None:
        super().__init__(script)
        script.steps.append(MakeDeck(self._name))

    def drain(self, most: int = MOST_DRAWS) -> list[str]:
        """Draw until the deck is empty, or `most` times, and return the cards' keys."""
        return DeckRun(**self._script.ask(Drain(self._name, most)).value).drawn


class Hand(Remote):
    """One hand."""

    def __init__(self, script: Script, owner: str) -> None:
        super().__init__(script)
        script.steps.append(MakeHand(self._name, owner))

    def add(self, cards: Sequence[str]) -> "Hand":
        """Give the hand some cards, by their labels."""
        self._script.steps.append(Add(self._name, list(cards)))
        return self

    def tally(self) -> object:
        """Return what tally() returns."""
        return self.call("tally").value
