"""Calls a student's classes in the lab's terms, whatever their own names and parameters."""

import ast
import builtins
from typing import Any

from grader.sandbox.adapters import Adapter, Argument, Give, LabCalls, Use

LONGEST_OTHER_LIST = 13  # in a deck: a longer one holds its cards, and not its suits or ranks


def lists_in(thing: Any) -> list[tuple[str, list[Any]]]:
    """Return the lists that an object holds, with their names. It may be a list itself."""
    attributes = {**vars(type(thing)), **getattr(thing, "__dict__", {}), "": thing}
    return [(name, value) for name, value in attributes.items() if isinstance(value, list)]


class Caller:
    """The classes that play the card, the deck and the hand in one run."""

    def __init__(self, calls: LabCalls) -> None:
        self.names, self.adapters = calls.names, calls.adapters
        self.classes: dict[str, Any] = {}
        self.homes: dict[str, dict[str, Any]] = {}  # the globals of each class's module

    def new(self, part: str, *args: Any) -> Any:
        """Make a card, a deck or a hand."""
        owner = args[0] if args and part == "hand" else "Player"
        return self.call(f"{part}.__init__", None, *args, owner=owner)

    def call(self, role: str, this: Any, *args: Any, owner: str = "Player") -> Any:
        """Do what the lab's call of a method, such as "hand.add", would do."""
        part, _, method = role.partition(".")
        if role in self.adapters:
            return _AdaptedCall(self, part, this, args, owner).make(self.adapters[role])
        if this is None:
            return self.classes[part](*args)
        return getattr(this, self.names.get(role, method))(*args)

    @property
    def hands_deal_to_themselves(self) -> bool:
        """Whether a new hand may already hold cards, because it is handed a deck or a card."""
        adapter = self.adapters.get("hand.__init__")
        return adapter is not None and adapter.gives(Give.DECK, Give.DRAWN_CARD)


class _AdaptedCall:
    """One of the lab's calls, on its way to becoming the student's."""

    def __init__(
        self, caller: Caller, part: str, this: Any, args: tuple[Any, ...], owner: str
    ) -> None:
        self.caller, self.part, self.this, self.args, self.owner = caller, part, this, args, owner
        self.deck: Any = None  # these two are made only if an argument needs them
        self.hand: Any = None

    def make(self, adapter: Adapter) -> Any:
        if adapter.use is Use.CLASS:
            new = self._call(self.caller.classes[self.part], adapter.arguments)
            if adapter.prepare:
                getattr(new, adapter.prepare)()
            return new
        if adapter.prepare:
            getattr(self.this, adapter.prepare)()
        if adapter.use is Use.FUNCTION:
            return self._call(self._global(adapter.name), adapter.arguments)
        member = getattr(self.this, adapter.name)
        if adapter.use is Use.ATTRIBUTE:
            return member
        returned = self._call(member, adapter.arguments)
        if self.hand is not None:  # draw() dealt its card into the hand
            return max((items for _, items in lists_in(self.hand)), key=len)[-1]
        return returned

    def _call(self, function: Any, arguments: tuple[Argument, ...]) -> Any:
        plain = [self._value(each) for each in arguments if not each.keyword]
        named = {each.keyword: self._value(each) for each in arguments if each.keyword}
        return function(*plain, **named)

    def _value(self, argument: Argument) -> Any:
        match argument.give:
            case Give.LAB_ARGUMENT:
                return self.args[argument.place]
            case Give.CARD_IN_A_LIST:
                return [self.args[0]]
            case Give.OWNER:
                return self.owner
            case Give.DECK:
                return self._deck()
            case Give.DRAWN_CARD:
                return self.caller.call("deck.draw", self._deck())
            case Give.HAND:
                self.hand = self.caller.new("hand", self.owner)
                return self.hand
            case Give.LITERAL:
                return ast.literal_eval(argument.text)
            case Give.OWN:
                return self._follow(self.this, argument.path, argument)
            case Give.GLOBAL:
                start = self._global(str(argument.path[0]))
                return self._follow(start, argument.path[1:], argument)

    def _follow(self, value: Any, path: tuple[str | int, ...], argument: Argument) -> Any:
        for step in path:
            value = getattr(value, step) if isinstance(step, str) else value[step]
        if argument.called_with is None:
            return value
        return self._call(value, argument.called_with)

    def _global(self, name: str) -> Any:
        for names in (self.caller.homes[self.part], vars(builtins)):
            if name in names:
                return names[name]
        raise NameError(f"name '{name}' is not defined")

    def _deck(self) -> Any:
        """Return a deck. If the lab's call hands a card to add(), it can give no other."""
        if self.deck is None:
            self.deck = self.caller.new("deck")
            if self.this is not None and self.args:
                for _, cards in lists_in(self.deck):
                    if len(cards) > LONGEST_OTHER_LIST:
                        cards[:] = [self.args[0]] * len(cards)
        return self.deck
