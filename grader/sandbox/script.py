"""A script: the steps that the grader can take with a student's classes, and what they report.

A step that makes an object gives it a name, by which the later steps of that script use it.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, get_args

from grader.sandbox.run_error import RunError
from grader.sandbox.screen import visible


@dataclass(frozen=True)
class Seed:
    """Reseed `random`."""

    seed: int


@dataclass(frozen=True)
class MakeCard:
    """Make the student's card for a label such as "KS"."""

    name: str
    label: str


@dataclass(frozen=True)
class MakeDeck:
    """Make a deck."""

    name: str


@dataclass(frozen=True)
class MakeHand:
    """Make a hand. With no owner, the class's own default is used."""

    name: str
    owner: str | None


@dataclass(frozen=True)
class Add:
    """Give a hand some cards, by their labels."""

    name: str
    labels: list[str]


@dataclass(frozen=True)
class Call:
    """Call a method by the lab's name for it. Reports what it returned and printed."""

    name: str
    method: str


@dataclass(frozen=True)
class Invoke:
    """Call any method with arguments. Reports its packed value, or None if it is not there."""

    name: str
    method: str  # the lab's name for it
    called: str  # this term's
    arguments: list[Any]  # the plain ones and the keywords, packed by `values.pack`


@dataclass(frozen=True)
class Holds:
    """Reports the cards that can be found in a deck's or a hand's lists."""

    name: str


@dataclass(frozen=True)
class Built:
    """Reports the keys of the cards that the latest deck or hand made for itself."""


@dataclass(frozen=True)
class Drain:
    """Draw until a deck gives no card or refills itself. Reports the fields of a `DeckRun`."""

    name: str
    most: int


Step = Seed | MakeCard | MakeDeck | MakeHand | Add | Call | Invoke | Holds | Built | Drain
_STEPS = {step.__name__: step for step in get_args(Step)}


def encode_step(step: Step) -> list[Any]:
    """Return a step in a form that JSON can carry."""
    return [type(step).__name__, *vars(step).values()]


def decode_step(encoded: list[Any]) -> Step:
    """Undo `encode_step`."""
    step: Step = _STEPS[encoded[0]](*encoded[1:])
    return step


class Reply(NamedTuple):
    """What one step reports. `kind` is the name of the value's type, or "card"."""

    kind: str
    value: Any
    printed: str

    @property
    def text(self) -> str:
        """What the call shows, whether it prints that or returns it."""
        returned = "" if self.value is None else str(self.value)
        return visible(self.printed + returned)


@dataclass(frozen=True)
class DeckRun:
    """The keys of the cards that a new deck built, and of those that it then gave."""

    built: list[str] = field(default_factory=list)
    drawn: list[str] = field(default_factory=list)
    refilled: bool = False
    plain: bool = False  # it gave strings, tuples or the like, and no card objects


@dataclass(frozen=True)
class ScriptResult:
    """How a script went."""

    replies: list[Reply]  # of the steps that report, as far as the script got
    run_error: RunError | None
    doing: str  # the class or method that was called last. "" if the sandbox was lost
    classes: tuple[str, ...] | None  # those of the lab that are defined. None if it was lost
    load_error: RunError | None  # what stopped the top level of the file
