"""How the lab's calls are made on classes whose names or parameters are the student's own.

These are plain data. `grader.source.names` works them out, and `child/caller.py` follows them.
"""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any


class Give(Enum):
    """What is handed to one of the student's parameters."""

    LAB_ARGUMENT = "lab_argument"  # what the lab's call has at `place`
    CARD_IN_A_LIST = "card_in_a_list"  # the lab's card, for an add() that takes several
    OWNER = "owner"  # the name of whose hand it is
    DECK = "deck"  # a deck; for add(), one that can give only the lab's card
    DRAWN_CARD = "drawn_card"  # a card from a new deck
    HAND = "hand"  # an empty hand, for a draw() that deals into one
    LITERAL = "literal"  # the number, string, list or the like that `text` spells
    OWN = "own"  # the object itself, or what `path` leads to from it
    GLOBAL = "global"  # what `path` leads to from the top level of the student's file


@dataclass(frozen=True)
class Argument:
    """One argument of a call."""

    give: Give
    place: int = 0
    text: str = ""
    path: tuple[str | int, ...] = ()  # names of attributes, and indexes
    called_with: "tuple[Argument, ...] | None" = None  # if what `path` leads to is called
    keyword: str = ""

    def to_wire(self) -> dict[str, Any]:
        """Return it as JSON's types."""
        inner = None if self.called_with is None else [a.to_wire() for a in self.called_with]
        return vars(self) | {"give": self.give.value, "path": [*self.path], "called_with": inner}

    @classmethod
    def from_wire(cls, data: dict[str, Any]) -> "Argument":
        """Undo `to_wire`."""
        inner = data["called_with"]
        if inner is not None:
            inner = tuple(map(cls.from_wire, inner))
        path = tuple(data["path"])
        return cls(Give(data["give"]), data["place"], data["text"], path, inner, data["keyword"])


class Use(Enum):
    """How the student's name is used."""

    CLASS = "class"  # deck(...)
    METHOD = "method"  # player.name(...)
    ATTRIBUTE = "attribute"  # player.name
    FUNCTION = "function"  # name(...)


@dataclass(frozen=True)
class Adapter:
    """Does what one of the lab's calls would do."""

    use: Use
    name: str = ""
    arguments: tuple[Argument, ...] = ()
    # A method that readies the object: it fills a new deck, or lowers aces before a total is read.
    prepare: str = ""
    global_deck: str = ""  # a variable in which a hand's method expects the game's deck

    def gives(self, *kinds: Give) -> bool:
        """Tell whether any argument is of one of these kinds."""
        return any(argument.give in kinds for argument in self.arguments)

    def to_wire(self) -> dict[str, Any]:
        """Return it as JSON's types."""
        arguments = [argument.to_wire() for argument in self.arguments]
        return vars(self) | {"use": self.use.value, "arguments": arguments}

    @classmethod
    def from_wire(cls, data: dict[str, Any]) -> "Adapter":
        """Undo `to_wire`."""
        arguments = tuple(map(Argument.from_wire, data["arguments"]))
        return cls(Use(data["use"]), data["name"], arguments, data["prepare"], data["global_deck"])


@dataclass(frozen=True)
class LabCalls:
    """What the sandbox must know of a name map. Keys are roles, such as "hand" and "hand.add"."""

    names: dict[str, str] = field(default_factory=dict)  # what the student calls each
    adapters: dict[str, Adapter] = field(default_factory=dict)  # where the lab's call won't do

    def to_wire(self) -> dict[str, Any]:
        """Return it as JSON's types."""
        adapters = {role: adapter.to_wire() for role, adapter in self.adapters.items()}
        return {"names": self.names, "adapters": adapters}

    @classmethod
    def from_wire(cls, data: dict[str, Any]) -> "LabCalls":
        """Undo `to_wire`."""
        adapters = {role: Adapter.from_wire(each) for role, each in data["adapters"].items()}
        return cls(data["names"], adapters)
