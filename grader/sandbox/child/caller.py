"""Calls a student's classes in the lab's terms, whatever their own names and parameters."""

import ast
import builtins
from contextlib import suppress
from typing import Any

from grader.sandbox.adapters import Adapter, Argument, Give, LabCalls, Use

FIRST_CARDS = 2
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


class _AdaptedCall:
    """One of the lab's calls, on its way to becoming the student's."""

    def __init__(
        self, caller: Caller, part: str, this: Any, args: tuple[Any, ...], owner: str
    ) -> None:
        self.caller, self.part, self.this, self.args, self.owner = caller, part, this, args, owner
        self.deck: Any = None  # these two are made only if an argument needs them
        self.hand: Any = None

    def make(self, adapter: Adapter) -> Any:
        if adapter.global_deck:
            self.caller.homes[self.part][adapter.global_deck] = self._deck()
        if adapter.use is Use.CLASS:
            return self._new(adapter)
        if self.part == "hand" and self.args:
            self._stack_the_decks_that_the_hand_holds()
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

    def _new(self, adapter: Adapter) -> Any:
        cls = self.caller.classes[self.part]
        is_dealt = adapter.global_deck or adapter.gives(Give.DECK, Give.DRAWN_CARD)
        if self.part == "hand" and is_dealt:
            return self._hand_without_its_first_cards(cls, adapter)
        new = self._call(cls, adapter.arguments)
        if adapter.prepare:
            getattr(new, adapter.prepare)()
        return new

    def _hand_without_its_first_cards(self, cls: Any, adapter: Adapter) -> Any:
        """A hand deals to itself when it is made, and the lab's starts empty.

        def __init__(self, owner, pack):
            self.cards = [pack.draw(), pack.draw()]
        """
        name = self.caller.names["hand.add"]
        add, hand = getattr(cls, name, None), None
        if add:  # it is switched off meanwhile, since it may also keep a total
            setattr(cls, name, lambda *args, **options: None)
            try:
                with suppress(Exception):  # `__init__` may go on to look at those cards
                    hand = self._call(cls, adapter.arguments)
            finally:
                setattr(cls, name, add)
        if hand is None:
            hand = self._call(cls, adapter.arguments)
        for attribute, items in lists_in(hand):
            if len(items) <= FIRST_CARDS and not hasattr(cls, attribute):
                items.clear()
        return hand

    def _stack_the_decks_that_the_hand_holds(self) -> None:
        """add() takes no card, and draws one from a deck that the hand keeps.

        def hit(self):
            self.cards.append(self.pack.draw())
        """
        for value in getattr(self.this, "__dict__", {}).values():
            if isinstance(value, self.caller.classes.get("deck", ())):
                _fill(value, self.args[0])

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
                _fill(self.deck, self.args[0])
        return self.deck


def _fill(deck: Any, card: Any) -> None:
    """Put one card in the place of each of a deck's own."""
    for _, cards in lists_in(deck):
        if len(cards) > LONGEST_OTHER_LIST:
            cards[:] = [card] * len(cards)
