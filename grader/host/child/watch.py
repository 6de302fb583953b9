"""Wraps the student's three classes, to steer draws and see who gets each card."""

import io
import sys
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from types import FunctionType
from typing import Any

from grader.host import OWN_LISTS
from grader.host.child.cardfile import CardFile
from grader.host.child.stop import Stop

Method = Callable[..., Any]
MOST_EVENTS = 2000
METHODS = {
    "card": ["__init__", "cardInfo"],
    "deck": ["__init__", "shuffle", "draw"],
    "hand": ["__init__", "add", "showFirst", "cardList", "showHand", "tally"],
}


class Watch:
    """What is known about the student's objects in one run.

    `stand_ins` names the methods that the parent plays instead, and whether the student's own
    is still called first, for its side effects.
    """

    def __init__(self, stand_ins: dict[str, bool], recipes: dict[str, Any], parent: Method) -> None:
        self.stand_ins, self.recipes, self.parent = stand_ins, recipes, parent
        self.classes: dict[str, Any] = {}
        self.homes: list[tuple[dict[str, Any], type]] = []
        self.loading = False  # while true, making a deck or a hand means that the game has begun
        self.cards = CardFile()
        self.hands: dict[int, tuple[object, int, str]] = {}
        self.held: dict[int, list[str]] = {}
        self.undelivered: set[int] = set()
        self.stack: list[str] = []
        self.events: list[list[object]] = []
        self.drawing = False

    def adopt(self, cls: Any) -> Any:
        """Take hold of a class that the student has just defined."""
        role = cls.__name__.lower()
        if role in self.classes and self.classes[role].__name__ == role != cls.__name__:
            return cls  # `Card` beside `card` is a helper
        self.classes[role] = cls
        self.cards.cls = self.classes.get("card", ())
        self.homes.append((sys._getframe(1).f_globals, cls))
        for name in METHODS[role]:
            real = getattr(cls, name, None)
            if name in self.stand_ins and (real is None or isinstance(real, FunctionType)):
                real = self._stand_in(name, real)
                setattr(cls, name, real)
            # The wrappers below are found by name, such as `_deck_draw`.
            wrap = getattr(self, f"_{role}_{name.strip('_')}", None)
            if wrap and isinstance(real, FunctionType):
                setattr(cls, name, wrap(real))
        return cls

    def make(self, label: str) -> object:
        """Return a fresh card of the student's own class."""
        recipe = self.recipes.get(label, label)
        if isinstance(recipe, str) and not self.cards.has(recipe):
            before, self.drawing = (self.drawing, self.events[:]), True
            with suppress(Exception):
                spare = self.classes["deck"]()
                for _ in range(0 if self.cards.has(recipe) else 52):  # built as they are drawn
                    self.cards.key_of(spare.draw())
            self.drawing, self.events = before
            self.cards.has(recipe)
        return self.cards.make(label, recipe)

    def _note(self, *event: object) -> None:
        self.events.append(list(event))
        if len(self.events) > MOST_EVENTS:
            raise Stop("loop")

    def _stop_loading(self) -> None:
        if self.loading:
            raise Stop("started")

    def _stand_in(self, name: str, real: Method | None) -> Method:
        def method(this: object, *args: object, **options: object) -> object:
            if real and self.stand_ins[name]:
                with suppress(Exception), redirect_stdout(io.StringIO()):
                    real(this, *args, **options)
            if name in ("shuffle", "draw", "add"):
                return None
            cards = (
                [self.cards.name_of(this)] if name == "cardInfo" else self.held.get(id(this), [])
            )
            return self.parent(name, cards, self._hand(this)[2])

        return method

    def _hand(self, this: object, owner: object = "") -> tuple[object, int, str]:
        if id(this) not in self.hands:
            self.hands[id(this)] = this, len(self.hands), str(owner)
        return self.hands[id(this)]

    def _card_init(self, real: Method) -> Method:
        made = self.cards.made

        def init(this: object, *args: object, **options: object) -> None:
            real(this, *args, **options)
            made[id(this)] = this, (*args, *options.values()) if options else args

        return init

    def _deck_init(self, real: Method) -> Method:
        def init(this: object, *args: object, **options: object) -> None:
            self._stop_loading()
            self._note("deck")
            real(this, *args, **options)

        return init

    def _deck_shuffle(self, real: Method) -> Method:
        def shuffle(*args: object, **options: object) -> object:
            self._note("shuffle")
            return real(*args, **options)

        return shuffle

    def _deck_draw(self, real: Method) -> Method:
        def draw(*args: object, **options: object) -> object:
            if self.drawing:  # a draw that refills the deck and calls itself
                return real(*args, **options)
            self.drawing = True
            try:
                card = real(*args, **options)
            finally:
                self.drawing = False
            if not isinstance(card, self.cards.cls) and "draw" not in self.stand_ins:
                return card
            if self.stack:
                card = self.make(self.stack.pop(0))
            self.undelivered.add(id(card))
            self._note("draw", self.cards.name_of(card))
            return card

        return draw

    def _hand_init(self, real: Method) -> Method:
        def init(this: object, *args: object, **options: object) -> None:
            self._stop_loading()
            self._hand(this, next(iter([*args, *options.values()]), ""))
            self.held[id(this)] = []
            real(this, *args, **options)
            if OWN_LISTS in self.stand_ins:
                for name in dir(this):
                    if getattr(this, name, None) == []:
                        setattr(this, name, [])

        return init

    def _hand_add(self, real: Method) -> Method:
        def add(this: object, *args: object, **options: object) -> object:
            card = args[0] if args else next(iter(options.values()), None)
            name = self.cards.name_of(card)
            self.held.setdefault(id(this), []).append(name)
            if id(card) in self.undelivered:  # not a card on its way to a discard pile
                self.undelivered.remove(id(card))
                self._note("add", name, *self._hand(this)[1:])
            return real(this, *args, **options)

        return add

    def _hand_showFirst(self, real: Method) -> Method:
        def show_first(this: object, *args: object, **options: object) -> object:
            self._note("showFirst", self._hand(this)[1])
            return real(this, *args, **options)

        return show_first
