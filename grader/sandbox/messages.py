"""What passes between the grader and a sandbox. `script.py` has the steps of a script."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypedDict

from grader.enums import TextEnum
from grader.sandbox.adapters import LabCalls
from grader.sandbox.run_error import RunError

Message = dict[str, Any]  # one line of JSON, in either direction


@dataclass(frozen=True)
class Context:
    """What a request runs, and how. Every request has one, so none depends on an earlier one."""

    main: str  # the key in `files` of the script
    files: Mapping[str, bytes]
    calls: LabCalls = field(default_factory=LabCalls)
    recipes: Mapping[str, object] = field(default_factory=dict)  # how to make each labelled card
    # The methods that the grader plays instead, and whether the student's own still runs first.
    substitutes: Mapping[str, bool] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)  # for them: each card's, by its name
    definitions_only: bool = False  # a script does not run the top level, which would hang


class Op(TextEnum):
    """What a request asks for."""

    SCRIPT = "script"
    PLAY = "play"  # with a person, or a list of keys, at the keyboard
    ROUNDS = "rounds"  # with the referee's player: see `game.py`
    FOLLOW = "follow"
    ANSWER = "answer"  # to a game that waits in `input`


class ScriptRequest(TypedDict):
    """Take some steps with the classes."""

    steps: list[list[Any]]  # see `script.encode_step`
    seed: int
    fresh: bool  # load the program again first
    definitions_only: bool
    substitutes: dict[str, bool]


class Opening(NamedTuple):
    """How a game is started."""

    seed: int
    stack: list[str]  # the first cards to deal
    at_chance: bool = False  # steer where the game picks its cards, and not in draw()
    try_outs: int = 0  # draws that come before the game, and are left alone


class Ending(NamedTuple):
    """How a game ended by itself."""

    out: str  # what it printed after the last answer
    run_error: RunError | None


# What `input` calls, with all that was printed since the last answer. With None, the game is left.
Answerer = Callable[[str], str | None]
