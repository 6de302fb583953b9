"""What passes between a game in its sandbox and whoever plays it."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypedDict

from grader.sandbox.run_error import RunError

Message = dict[str, Any]
# ["draw", card, the deck's own card], ["add", card, hand, owner, variables, cards held before],
# ["showFirst", hand], ["deck"], ["shuffle"], ["bypass"] for a card that did not come through
# add(), or ["undrawn", hand] for one that draw() did not give. At chance, a draw has only its
# card, and there is also ["numbers", totals].
Event = list[Any]


class Cast(TypedDict):
    """Who plays which role. Roles are the lab's names, such as "hand" and "hand.add"."""

    names: dict[str, str]  # the student's name for each class and method
    calls: dict[str, str]  # an expression that does what the lab's call would, where that differs


class Opening(NamedTuple):
    """How a game is started."""

    seed: int
    stack: list[str]  # the first cards to deal
    at_chance: bool = False  # steer where the game picks its cards, and not in draw()
    try_outs: int = 0  # draws that come before the game, and are left alone


class Stretch(NamedTuple):
    """What a game did since the last answer."""

    out: str
    events: list[Event]


class Answer(NamedTuple):
    """What `input` returns, and the cards to deal from then on."""

    text: str
    stack: list[str]
    new_round: bool = False


class Ending(NamedTuple):
    """How a game ended by itself."""

    stretch: Stretch
    run_error: RunError | None


# What `input` calls. With no answer, the game is abandoned.
Answerer = Callable[[Stretch], Answer | None]
# Plays a game, and returns its ending unless it was abandoned.
Play = Callable[[Opening, Answerer], Ending | None]
