"""Calls a student's classes in the lab's terms, whatever their own names and parameters."""

from collections.abc import Callable
from functools import cache
from typing import Any

from grader.sandbox.messages import Cast

_compiled = cache(lambda text: compile(text, "<the lab's call>", "eval"))


def lists_in(thing: Any) -> list[tuple[str, list[Any]]]:
    """Return the lists that an object holds, with their names. It may be a list itself."""
    attributes = {**vars(type(thing)), **getattr(thing, "__dict__", {}), "": thing}
    return [(name, value) for name, value in attributes.items() if isinstance(value, list)]


class Roles:
    """The classes that play the card, the deck and the hand in one run."""

    def __init__(self, cast: Cast) -> None:
        self.names, self.calls = cast["names"], cast["calls"]
        self.classes: dict[str, Any] = {}
        self.homes: dict[str, dict[str, Any]] = {}  # the globals of each class's module

    def call(self, role: str, this: Any, *args: Any, owner: str = "Player") -> Any:
        """Do what the lab's call of a method, such as "hand.add", would do."""
        part, _, method = role.partition(".")
        if role not in self.calls:
            return (
                self.classes[part] if this is None else getattr(this, self.names.get(role, method))
            )(*args)
        words = _Words(self, this, args, owner, part)
        return eval(_compiled(self.calls[role]), self.homes[part], words)

    def new(self, part: str, *args: Any) -> Any:
        """Make a card, a deck or a hand."""
        owner = args[0] if args and part == "hand" else "Player"
        return self.call(f"{part}.__init__", None, *args, owner=owner)

    def deck_of(self, card: Any) -> Any:
        """Return a deck that can give no other card than this one."""
        deck = self.new("deck")
        for _, cards in lists_in(deck):
            cards[:] = [card] * len(cards) if len(cards) > 13 else cards
        return deck


class _Words(dict[str, Any]):
    """The names that a cast's expressions use. Decks and hands are made only when named."""

    def __init__(
        self, roles: Roles, this: Any, args: tuple[Any, ...], owner: str, part: str
    ) -> None:
        super().__init__(__cls__=roles.classes[part], __self__=this, __args__=args, __owner__=owner)
        self.makers: dict[str, Callable[[], Any]] = {
            "__deck__": lambda: (
                roles.deck_of(*args) if this is not None and args else roles.new("deck")
            ),
            "__card__": lambda: lambda deck: roles.call("deck.draw", deck),
            "__hand__": lambda: roles.new("hand", owner),
            "__last__": lambda: lambda hand: max(dict(lists_in(hand)).values(), key=len)[-1],
        }

    def __missing__(self, name: str) -> Any:
        return self.setdefault(name, self.makers[name]())
